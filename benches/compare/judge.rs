//! How many boards a second the judge gives a right program, against another build of trundle.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::process::TRUNDLE;
use crate::{Filter, ratio, shown};

/// Name, problem, and a right program in `tests/programs`.
const ROWS: [(&str, &str, &str); 5] = [
    ("Judge: Python", "13460", "marbles_deque.py"),
    ("Judge: Java", "15653", "MarblesUnlimited.java"),
    ("Judge: Node", "13459", "marbles_yes_or_no.js"),
    ("Judge: C++", "15644", "marbles_with_path.cpp"),
    ("Judge: C", "1938", "log_from_a_file.c"),
];

struct Acceptance {
    boards: u32,
    time: Duration,
}

fn accept(trundle: &str, problem: &str, source: &Path, options: &[&Path]) -> Result<Acceptance, String> {
    let (mut command, started) = (Command::new(trundle), Instant::now());
    command.args(["judge", "--json", problem]).arg(source).args(options);
    let output = command.output().map_err(|error| format!("{trundle}: {error}"))?;
    let time = started.elapsed();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    match report["cases"].as_u64().filter(|_| output.status.success()) {
        Some(boards) => Ok(Acceptance { boards: boards as u32, time }),
        None => Err(format!("{command:?} did not accept: {}", String::from_utf8_lossy(&output.stderr))),
    }
}

/// The time for a build and one board, which is no part of either judge's rate.
fn build_time(problem: &str, source: &Path) -> Result<Duration, String> {
    let board = tempfile::NamedTempFile::new().unwrap();
    let generate = Command::new(TRUNDLE).args(["gen", problem, "--seed", "1"]).output().unwrap();
    std::fs::write(&board, generate.stdout).unwrap();
    Ok(accept(TRUNDLE, problem, source, &["--only".as_ref(), board.path()])?.time)
}

pub fn compare(filter: &Filter, other: &str) -> Result<(), String> {
    println!("\n| Work | trundle | the other | boards a second | time to accept |\n|---|--:|--:|--:|--:|");
    for (name, problem, file) in ROWS.into_iter().filter(|(name, ..)| filter.keeps(name)) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file);
        let build = build_time(problem, &source)?;
        let (ours, theirs) = (accept(TRUNDLE, problem, &source, &[])?, accept(other, problem, &source, &[])?);
        let each = |run: &Acceptance| run.time.saturating_sub(build) / run.boards;
        let summary = |run: &Acceptance| format!("{} in {}", run.boards, shown(run.time));
        println!(
            "| {name} | {} | {} | {} | {} |",
            summary(&ours),
            summary(&theirs),
            ratio(each(&theirs), each(&ours)),
            ratio(ours.time, theirs.time)
        );
    }
    Ok(())
}
