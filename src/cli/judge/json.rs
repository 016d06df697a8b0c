//! The report for programs.

use serde::Serialize;

use super::{Finding, Report};
use crate::Language;
use crate::judge::Verdict;

#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    cases: usize,
    counterexample: Option<Counterexample<'a>>,
    cause: Option<Cause>,
    message: Option<&'a str>,
    slowest_seconds: f64,
    largest_bytes: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: String,
    actual: &'a str,
    case: &'a str,
    deterministic: bool,
}

#[derive(Serialize)]
struct Cause {
    id: &'static str,
    text: &'static str,
}

pub(super) fn render(report: &Report, language: Language) -> String {
    let (verdict, found, message) = match &report.finding {
        Finding::Accepted => (Verdict::Accepted, None, None),
        Finding::Failed(found) => (found.seen.verdict, Some(found), found.seen.message.as_deref()),
        Finding::DidNotCompile(text) => (Verdict::CompileError, None, Some(text.as_str())),
    };
    let record = Record {
        verdict,
        cases: report.tally.cases,
        counterexample: found.map(|found| Counterexample {
            input: found.seen.board.to_string(),
            expected: report.problem.answer(&found.seen.board),
            actual: &found.seen.run.stdout,
            case: &found.case,
            deterministic: found.is_repeatable,
        }),
        cause: found
            .and_then(|found| found.cause)
            .map(|cause| Cause { id: cause.id(), text: cause.explanation(language) }),
        message,
        slowest_seconds: report.tally.slowest.0.as_secs_f64(),
        largest_bytes: report.tally.largest.0,
    };
    // JSON lets the controls from U+007F on through, and some terminals obey them.
    let escape = |found: char| {
        if found.is_control() { format!("\\u{:04x}", u32::from(found)) } else { found.to_string() }
    };
    serde_json::to_string(&record).expect("a record is plain data").chars().map(escape).collect::<String>()
        + "\n"
}
