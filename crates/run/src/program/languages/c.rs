//! C and C++.

use std::path::Path;
use std::thread;

use trundle_core::language::{Message, Text};
use trundle_judge::runner::BuildError;
use trundle_judge::source::{Toolchain, file_name};

use super::{executable, fork_server, other_standard, stack_options};
use crate::program::build::{Builder, Tool};
use crate::program::commands::{RunCommands, Variant};
use crate::program::invocation::Invocation;

struct Dialect {
    compiler: Tool,
    file: &'static str,
    /// The real judge's usual one first. Old programs break under new standards as often as the reverse.
    standards: &'static [Standard],
    options: &'static [&'static str],
}

struct Standard {
    name: &'static str,
    option: &'static str,
}

const C: Dialect = Dialect {
    compiler: Tool {
        names: &["gcc", "clang", "cc"],
        package: Text::new(
            "GCC or Clang (on Windows, MinGW-w64 from MSYS2)",
            "GCC나 Clang(Windows에서는 MSYS2의 MinGW-w64)",
        ),
    },
    file: "main.c",
    standards: &[
        Standard { name: "C99", option: "-std=gnu99" },
        Standard { name: "C11", option: "-std=gnu11" },
        Standard { name: "C2x", option: "-std=gnu2x" },
    ],
    // These became errors in GCC 14 and Clang 16.
    options: &[
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-mismatch",
        "-Wno-return-type",
        "-Wno-declaration-missing-parameter-type",
    ],
};

const CPP: Dialect = Dialect {
    compiler: Tool {
        names: &["g++", "clang++", "c++"],
        package: Text::new(
            "G++ or Clang (on Windows, MinGW-w64 from MSYS2)",
            "G++나 Clang(Windows에서는 MSYS2의 MinGW-w64)",
        ),
    },
    file: "main.cpp",
    standards: &[
        Standard { name: "C++17", option: "-std=gnu++17" },
        Standard { name: "C++14", option: "-std=gnu++14" },
        Standard { name: "C++20", option: "-std=gnu++2a" },
        Standard { name: "C++23", option: "-std=gnu++2b" },
        Standard { name: "C++26", option: "-std=gnu++2c" },
        Standard { name: "C++11", option: "-std=gnu++11" },
        Standard { name: "C++98", option: "-std=gnu++98" },
    ],
    // The folder is searched last, for a header that the library lacks.
    options: &["-idirafter", ".include"],
};

const JUDGE_OPTIONS: [&str; 3] = ["-w", "-DONLINE_JUDGE", "-DBOJ"];
/// Only faults that can change an answer: leaks and overflowing arithmetic are common in right programs.
const SANITIZERS: [&str; 2] =
    ["-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all"];
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:color=never:print_legend=0";

pub(super) fn build(builder: &Builder) -> Result<RunCommands, BuildError> {
    let is_misnamed = builder.source.toolchain == Toolchain::C && builder.source.looks_like_cpp();
    let dialect = if builder.source.toolchain == Toolchain::Cpp || is_misnamed { &CPP } else { &C };
    // Anywhere but on Windows, a source that builds has shown that it does without what only Windows has.
    let obstacles = builder.source.windows_only().filter(|_| cfg!(windows)).into_iter().collect();
    let mut commands = RunCommands { obstacles, ..compile(builder, dialect)? };
    if is_misnamed {
        commands.notes.push(Message::from(Text::new(
            "This is C++ in a file named .c, so it was compiled as C++. Rename it to .cpp, and choose C++ when you submit.",
            "확장자는 .c이지만 C++ 코드여서 C++로 컴파일했습니다. 확장자를 .cpp로 바꾸고, 제출할 때 C++를 고르세요.",
        )));
    }
    Ok(commands)
}

/// The ways to finish `link`, best first: static, as on the real judge, and with the stack that it gave.
fn linkings(link: &Invocation, stack: usize, is_static: bool) -> Vec<Invocation> {
    let mut options: Vec<Option<String>> = stack_options(stack).into_iter().map(Some).collect();
    options.push(None);
    let finishes: &[&[&str]] = match (is_static && !cfg!(target_os = "macos"), cfg!(windows)) {
        (true, false) => &[&["-static", "-lm"], &["-lm"]],
        (false, false) => &[&["-lm"]],
        (true, true) => &[&["-static"], &[]],
        (false, true) => &[&[]],
    };
    let each_finish = |stack| finishes.iter().map(move |&finish| link.clone().args(stack).args(finish));
    options.iter().flat_map(each_finish).collect()
}

fn compile(builder: &Builder, dialect: &Dialect) -> Result<RunCommands, BuildError> {
    let compiler = Invocation::tool(dialect.compiler.find()?).args(JUDGE_OPTIONS);
    // A program that is not static loads the compiler's own libraries.
    let run = |program| Invocation::new(program).reading(compiler.readable.clone());
    let words = builder.write_bundle(dialect.file)?;
    let unit = &file_name(words[0].as_ref());
    let empty = builder
        .build_dir
        .write(&format!(".probe/{}", dialect.file), "#include <stdio.h>\nint main() {}\n")?;
    let probe = compiler.clone().arg(empty).arg("-o").arg(executable(builder, "probe"));
    let signature = builder.source.convention.signature.as_ref();
    let blame = |error| match builder.blame(error, dialect.file, &dialect.compiler, &probe) {
        BuildError::Rejected(complaint) => BuildError::Rejected(builder.source.explain_complaint(complaint)),
        error => error,
    };

    let under = |standard: &Standard| compiler.clone().arg(standard.option).args(dialect.options).arg(unit);
    // Only the first attempt's errors are shown, so the others stop at their first.
    let attempts = dialect.standards.iter().enumerate().map(|(place, standard)| {
        under(standard).args(["-O2", "-c"]).args((place > 0).then_some("-Wfatal-errors"))
    });
    let place = builder.call_any(&attempts.collect::<Vec<_>>()).map_err(blame)?;
    let standard = &dialect.standards[place];

    let link = compiler.clone().arg(Path::new(unit).with_extension("o"));
    let (main, stack) = (executable(builder, "main"), builder.limits.memory);
    builder.build_dir.write(".harness/rewind.h", include_str!("../harness/rewind.h"))?;
    let warm = fork_server(builder)?.map(|server| {
        let (warm, rewinding) = (executable(builder, "warm"), ["-DREWINDS", "-Wl,--wrap=_exit"]);
        let link = link.clone().args(cfg!(target_os = "linux").then_some(rewinding).into_iter().flatten());
        let link = link.args(["-x", "c"]).arg(server).args(["-x", "none", "-o"]).arg(&warm);
        Variant::built_by(linkings(&link, stack, true), run(warm))
    });
    thread::scope(|scope| {
        // A static link takes as long as a thousand boards, so both are made at once. Without a thread this one waits
        // until it is wanted.
        let build_dir = builder.build_dir;
        _ = thread::Builder::new()
            .spawn_scoped(scope, || warm.as_ref().map(|warm| warm.get(build_dir, &|| false)));
        builder.call_any(&linkings(&link.arg("-o").arg(&main), stack, true)).map_err(blame)
    })?;
    Ok(RunCommands {
        warm,
        inspection: Some(inspection(builder, under(standard))),
        file: Some(dialect.file.to_owned()),
        // The sites of functions offer no choice of standard.
        notes: (place > 0 && signature.is_none())
            .then(|| other_standard(standard.name, dialect.standards[0].name))
            .into_iter()
            .collect(),
        ..RunCommands::new(run(main))
    })
}

/// With sanitizers if the compiler has them, and otherwise with the library's own checks alone.
fn inspection(builder: &Builder, compile: Invocation) -> Variant {
    let checked = executable(builder, "checked");
    let run = Invocation::new(&checked).reading(compile.readable.clone()).env("ASAN_OPTIONS", ASAN_OPTIONS);
    let compile = compile.args(["-O0", "-g", "-D_GLIBCXX_ASSERTIONS", "-o"]).arg(&checked);
    // Older sanitizers crash at random where a newer Linux places a position-independent program.
    let sanitized = compile.clone().args(SANITIZERS).args(cfg!(target_os = "linux").then_some("-no-pie"));
    let builds =
        [sanitized, compile].iter().flat_map(|build| linkings(build, builder.limits.memory, false)).collect();
    Variant::built_by(builds, run.env("UBSAN_OPTIONS", "print_stacktrace=1:color=never"))
}
