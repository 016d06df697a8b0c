//! Python, under CPython or PyPy.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::split_at_script;
use crate::language::Text;
use crate::program::build::{BuildError, Builder, Tool, Workshop};
use crate::program::invocation::Invocation;
use crate::program::recipe::{Recipe, Variant};
use crate::program::source::file_name;

pub(super) const CPYTHON: Tool =
    Tool { names: &["python3", "python", "py"], package: Text::english("Python 3") };
pub(super) const PYPY: Tool = Tool { names: &["pypy3", "pypy"], package: Text::english("PyPy 3") };
const FILE: &str = "main.py";
const START_UP: Duration = Duration::from_millis(150);
/// Prints a syntax error as the interpreter would, with no traceback of its own.
const CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn build(builder: &Builder, tool: &Tool) -> Result<Recipe, BuildError> {
    // The copy is UTF-8, whatever the original declared.
    let mut lines: Vec<&str> = builder.text.split('\n').collect();
    let declarations =
        lines.iter_mut().take(2).filter(|line| line.starts_with('#') && line.contains("coding"));
    declarations.for_each(|line| *line = "#");
    let script = builder.workshop.write(FILE, &lines.join("\n"))?;
    // A fixed seed gives sets the same order in every run, so that a failure can be repeated.
    let python = Invocation::new(interpreter(builder, tool)?)
        .args(["-W", "ignore"])
        .env("PYTHONIOENCODING", "utf-8")
        .env("PYTHONHASHSEED", "0")
        .env("PYTHON_COLORS", "0")
        .without_env(&["PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONUNBUFFERED"]);
    let check = python.clone().args(["-c", CHECK, FILE]);
    builder
        .call(&check)
        .map_err(|error| builder.blame(error, FILE, tool, &python.clone().args(["-c", ""])))?;
    let recipe = recipe(builder.workshop, python, &[script.into()])?;
    // An exception in a thread leaves the exit code at 0.
    let inspection = builder.text.contains("threading").then(|| Variant::ready(recipe.fresh.clone()));
    Ok(Recipe { inspection, ..recipe })
}

/// Asking skips a version manager's slow launcher, Python 2, and the stand-in that Windows has for Python.
fn interpreter(builder: &Builder, tool: &Tool) -> Result<String, BuildError> {
    for candidate in tool.candidates() {
        let ask = Invocation::new(candidate)
            .args(["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"]);
        match builder.call(&ask) {
            Err(BuildError::Io(error)) if error.kind() == io::ErrorKind::Interrupted => {
                return Err(error.into());
            }
            Ok(path) if !path.is_empty() => return Ok(path),
            _ => {}
        }
    }
    Err(tool.missing())
}

pub(super) fn recognise(
    workshop: &Workshop,
    program: &Path,
    args: &[OsString],
) -> io::Result<Option<Recipe>> {
    let call = split_at_script(args, r"^(-[BEOSsu]+|-W.*|ignore|-3[\d.]*)$");
    call.map(|(options, script)| recipe(workshop, Invocation::new(program).args(options), script)).transpose()
}

/// `script` is followed by its arguments.
fn recipe(workshop: &Workshop, python: Invocation, script: &[OsString]) -> io::Result<Recipe> {
    let harness = workshop.write(".harness/warm.py", include_str!("../harness/warm.py"))?;
    Ok(Recipe {
        warm: Some(Variant::ready(python.clone().arg(harness).args(script))),
        file: Some(file_name(Path::new(&script[0]))),
        start_up: START_UP,
        ..Recipe::new(python.args(script))
    })
}
