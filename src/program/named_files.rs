//! Pointing a source's named files at the desk's, wherever they were on its author's machine.
//!
//! The whole of the argument that names a file is replaced, so it does not matter how the path is worked out.

use std::ops::Range;

use super::desk::{INPUT_FILE, OUTPUT_FILE};
use super::mask::Masks;
use super::source::line_at;
use super::{Note, Toolchain, pattern};
use crate::language::message;

/// A stream that the program has anyway.
const STANDARD_STREAM: &str =
    r"^([012]|NULL|nullptr|.*\.fileno\(\)|.*\.fd|(java\.io\.)?FileDescriptor\.\w+)$";
/// Signs that a program chooses its input by where it runs.
const PLATFORM_TEST: &str = r"(?i)platform|os\.name|ONLINE_JUDGE|\bBOJ\x22|exists|is_?file|getenv|environ|\.env\b|env::|argv|args\.length|isatty|except\s+(FileNotFound|OS|IO)Error";
const C_PLATFORM_TEST: &str = r"if\s*\(\s*fopen|getenv|\bargc\s*[>=!]|\baccess\s*\(";

pub(super) struct Redirected {
    /// With the same lines as before.
    pub text: String,
    pub has_output_file: bool,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Input,
    Output,
    Log,
    Folder,
}

struct Opening {
    /// The argument that names the file.
    path: Range<usize>,
    purpose: Purpose,
}

/// A pattern for calls up to their bracket, whose first argument is a path. Its groups mark those that `write`,
/// a `printer` that may take a stream instead, those that only `name` a file, and those that change `folder`.
fn openers(code: &str, toolchain: Toolchain) -> String {
    match toolchain {
        Toolchain::C | Toolchain::Cpp => {
            let streams = |kind: &str| {
                let declaration = pattern(&format!(r"\b{kind}\s+(\w+)"));
                let opens = declaration.captures_iter(code).map(|found| format!(r"|\b{}\.open", &found[1]));
                format!(r"\b{kind}\s+\w+{}", opens.collect::<String>())
            };
            format!(r"(?:\bf(?:re)?open|{}|(?<write>{}))\s*[({{]", streams("i?fstream"), streams("ofstream"))
        }
        Toolchain::Python | Toolchain::PyPy if pattern(r"\bdef\s+open\b|\bopen\s*=[^=]").is_match(code) => {
            r"\b(?:io|codecs)\.open\s*\(".to_owned()
        }
        Toolchain::Python | Toolchain::PyPy => {
            r"(?:(?:^|[^.\w]|\b(?:io|codecs)\.)open|(?<folder>\bos\.chdir))\s*\(".to_owned()
        }
        Toolchain::Java => concat!(
            r"(?:(?<name>new\s+(?:java\.io\.)?File|\bPaths\.get|\bPath\.of)|new\s+(?:java\.io\.)?",
            r"(?:File(?:InputStream|Reader)|(?<write>File(?:OutputStream|Writer))|(?<printer>Print(?:Stream|Writer))))\s*\("
        )
        .to_owned(),
        Toolchain::JavaScript => {
            r"(?:\breadFileSync|\.readFile|\bcreateReadStream|(?<write>\b(?:writeFileSync|appendFileSync|createWriteStream)))\s*\(".to_owned()
        }
        Toolchain::Rust => r"(?:\bFile::open|\bfs::read(?:_to_string)?|(?<write>\bFile::create|\bfs::write))\s*\(".to_owned(),
    }
}

/// The arguments that begin at `start`, just after a bracket.
fn arguments(code: &str, start: usize) -> Vec<Range<usize>> {
    let (mut found, mut from, mut depth) = (Vec::new(), start, 0);
    for (offset, byte) in code.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth > 0 => depth -= 1,
            b')' | b']' | b'}' => return found.into_iter().chain(std::iter::once(from..offset)).collect(),
            b',' if depth == 0 => found.push(std::mem::replace(&mut from, offset + 1)..offset),
            _ => {}
        }
    }
    Vec::new()
}

fn openings(masks: &Masks, toolchain: Toolchain) -> Vec<Opening> {
    let (standard, log) = (pattern(STANDARD_STREAM), pattern(r"(?i)\blog\b|debug|stderr"));
    let writing = pattern(r#"^(mode\s*=\s*)?["'][wax][bt+]*["']$|ios(_base)?::(out|app)"#);
    // These also take streams, and C declares functions much as it calls them.
    let (file_name, declaration) =
        (pattern(r#"^("|new\s+File\s*\()"#), pattern(r"^(const\s.*|[\w:]+[\s*&]+\w+)$"));
    let output_name = pattern(r#"(?i)(\bout(put)?[_\d]*\.\w+|\.out)"$"#);
    let mut found = Vec::<Opening>::new();
    for call in pattern(&openers(&masks.code, toolchain)).captures_iter(&masks.code) {
        let start = call.get(0).map_or(0, |whole| whole.end());
        let ranges = arguments(&masks.code, start);
        let words: Vec<&str> = ranges.iter().map(|range| masks.uncommented[range.clone()].trim()).collect();
        let Some(&path) = words.first().filter(|path| !path.is_empty()) else { continue };
        let (is_printer, only_names) = (call.name("printer").is_some(), call.name("name").is_some());
        if standard.is_match(path)
            || declaration.is_match(path)
            || (is_printer && !file_name.is_match(path))
            || found.last().is_some_and(|outer| outer.path.contains(&start))
        {
            continue;
        }
        let writes = (only_names && output_name.is_match(path))
            || is_printer
            || call.name("write").is_some()
            || words[1..].iter().any(|word| writing.is_match(word));
        let is_log = log.is_match(path) || words.last() == Some(&"stderr");
        let purpose = match writes {
            _ if call.name("folder").is_some() => Purpose::Folder,
            true if is_log && words.last() != Some(&"stdout") => Purpose::Log,
            true => Purpose::Output,
            false => Purpose::Input,
        };
        // Java's paths may be given in several parts.
        found.push(Opening {
            path: start..ranges[if only_names { ranges.len() - 1 } else { 0 }].end,
            purpose,
        });
    }
    found
}

/// Whether the end of `code` is in a macro, or under a condition of the preprocessor that the source does not set.
fn is_conditional(code: &str) -> bool {
    let mut open = Vec::new();
    for directive in pattern(r"(?m)^[ \t]*#[ \t]*(if\w*|endif)[ \t]*(\w*)").captures_iter(code) {
        match &directive[1] {
            "endif" => _ = open.pop(),
            "ifdef" => open.push(!pattern(&format!(r"#\s*define\s+{}\b", &directive[2])).is_match(code)),
            _ => open.push(true),
        }
    }
    open.contains(&true) || code.lines().last().is_some_and(|line| line.trim_start().starts_with('#'))
}

impl Opening {
    /// A warning, unless the idiom works on the real judge too.
    fn note(&self, masks: &Masks, toolchain: Toolchain) -> Option<Note> {
        let path = masks.uncommented[self.path.clone()].trim();
        let is_guarded = match toolchain {
            Toolchain::C | Toolchain::Cpp => {
                is_conditional(&masks.code[..self.path.start])
                    || pattern(C_PLATFORM_TEST).is_match(&masks.code)
            }
            _ => pattern(PLATFORM_TEST).is_match(&masks.uncommented),
        };
        // A path in a variable may be that of the stream itself.
        let spelt_in = if path.contains(['"', '\'', '`']) { path } else { &masks.uncommented };
        let text = match self.purpose {
            _ if is_guarded || spelt_in.contains("dev/std") => return None,
            Purpose::Input => message!(
                "The program reads the file {path}. It got the board there, but the real judge gives it only on standard input: remove this before you submit.",
                "프로그램이 파일 {path}을(를) 읽습니다. 여기서는 그 파일로 입력을 주었지만 실제 채점기는 표준 입력으로만 줍니다. 제출하기 전에 지우세요."
            ),
            Purpose::Output => message!(
                "The program writes to the file {path}. The real judge reads only standard output: remove this before you submit.",
                "프로그램이 파일 {path}에 출력합니다. 실제 채점기는 표준 출력만 읽습니다. 제출하기 전에 지우세요."
            ),
            Purpose::Log | Purpose::Folder => return None,
        };
        Some(Note { topic: Some("input-file"), text, line: Some(line_at(&masks.code, self.path.start)) })
    }
}

pub(super) fn redirect(text: &str, toolchain: Toolchain) -> Redirected {
    let masks = Masks::new(text, toolchain);
    let openings = openings(&masks, toolchain);
    let mut text = text.to_owned();
    for Opening { path, purpose } in openings.iter().rev() {
        let name = match purpose {
            Purpose::Input => INPUT_FILE,
            Purpose::Output => OUTPUT_FILE,
            Purpose::Log => "log.txt",
            Purpose::Folder => ".",
        };
        let line_breaks = "\n".repeat(text[path.clone()].matches('\n').count());
        text.replace_range(path.clone(), &format!("\"{name}\"{line_breaks}"));
    }
    let first_note = |purpose| {
        let mut alike = openings.iter().filter(|opening| opening.purpose == purpose);
        alike.find_map(|opening| opening.note(&masks, toolchain))
    };
    Redirected {
        text,
        has_output_file: openings.iter().any(|opening| opening.purpose == Purpose::Output),
        notes: [Purpose::Input, Purpose::Output].into_iter().filter_map(first_note).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::Toolchain::{C, Cpp, Java, JavaScript, Python, Rust};
    use super::*;

    #[test]
    fn paths_are_replaced_and_only_unguarded_ones_get_a_note() {
        // `@` stands for the path, before and after.
        for (toolchain, source, path, name, line) in [
            (C, "char c = '\"';\nfreopen(@, \"r\", stdin);", r#""C:\\a (1),b\\13460.txt""#, "input", Some(2)),
            (C, "freopen(@, \"w\", stdout);", r#""../debug/a.out""#, "output", Some(1)),
            (C, "freopen(@, \"w\", stderr);", r#""e.txt""#, "log", None),
            (C, "#ifndef ONLINE_JUDGE\nfreopen(@, \"r\", stdin);\n#endif", r#""in""#, "input", None),
            (C, "#ifdef A\n#endif\nfreopen(@, \"r\", stdin);", r#""in""#, "input", Some(3)),
            (C, "#define A\n#ifdef A\nfopen(@, \"r\");\n#endif", r#""in""#, "input", Some(3)),
            (
                Cpp,
                "int n = 1'000; ifstream in; in.open(@); door.open(3);",
                "name + \".txt\"",
                "input",
                Some(1),
            ),
            (Cpp, "std::ofstream out{@};", r#""a.txt""#, "output", Some(1)),
            (Python, "sys.stdin = open(@, 'rt')", "os.path.join(here, '입력.txt')", "input", Some(1)),
            (Python, "f = open(@, mode='w')", "f'{n}.out'", "output", Some(1)),
            (Python, "open(@)", "'/dev/stdin'", "input", None),
            (Java, "System.setIn(new FileInputStream(@));", r#"new File("src/input.txt")"#, "input", Some(1)),
            (Java, "Files.lines(Paths.get(@));", r#""src", "a.txt""#, "input", Some(1)),
            (Java, "new PrintWriter(@); new PrintWriter(System.out);", r#""a.txt""#, "output", Some(1)),
            (Java, "File f = new File(@); new PrintWriter(f);", r#""src/output.txt""#, "output", Some(1)),
            (JavaScript, "fs.readFileSync(@, 'utf8')", "`${__dirname}/a.txt`", "input", Some(1)),
            (
                JavaScript,
                "fs.readFileSync(@)",
                "process.platform == 'linux' ? 0 : __dirname + '/a'",
                "input",
                None,
            ),
            (Rust, "fn f<'a>() { File::open(@) }", r#""a.txt""#, "input", Some(1)),
        ] {
            let redirected = redirect(&source.replace('@', path), toolchain);
            assert_eq!(redirected.text, source.replace('@', &format!("\"{name}.txt\"")));
            assert_eq!(redirected.notes.first().and_then(|note| note.line), line, "{source}");
            assert_eq!(redirected.has_output_file, name == "output");
        }
    }

    #[test]
    fn streams_comments_and_other_uses_of_the_words_are_left_alone() {
        for (toolchain, source) in [
            (C, "// freopen(\"a\", \"r\", stdin);\n/* fopen(\"a\") */ puts(\"fopen(a)\"); fopen("),
            (Cpp, "ifstream load(string name); freopen(NULL, \"rb\", stdin);"),
            (Python, "open(0); open(sys.stdout.fileno(), 'w'); is_open(a); door.open(a) # open('a')"),
            (Python, "'''\nopen('a')\n'''"),
            (Python, "def open(row, column): pass\nopen(r, c)"),
            (Java, "new FileInputStream(FileDescriptor.in); new PrintWriter(new BufferedWriter(w));"),
            (JavaScript, "fs.readFileSync(0); fs.readFileSync(process.stdin.fd)"),
        ] {
            let redirected = redirect(source, toolchain);
            assert_eq!((redirected.text.as_str(), redirected.notes.len()), (source, 0));
        }
    }

    #[test]
    fn lines_keep_their_numbers() {
        assert_eq!(redirect("open(a +\n b)\nc", Python).text, "open(\"input.txt\"\n)\nc");
    }
}
