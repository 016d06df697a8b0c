//! The report for people, which aims to fit one screen.

use super::{Finding, Report};
use crate::cli::console::{self, BAD, BOLD, GOOD};
use crate::draw::terminal;
use crate::judge::{Counterexample, Verdict};
use crate::released::bridge::count_moves;
use crate::text::printable;
use crate::{Game, Language, Problem};

/// The lines that the drawn solution may take.
const DRAWING_LINES: usize = 15;

pub(super) fn render(report: &Report, language: Language) -> String {
    let cases = report.tally.cases;
    let sections = match &report.finding {
        Finding::Accepted => {
            let summary = language
                .pick(format!("right on all {cases} boards"), format!("입력 {cases}개를 모두 통과했습니다"));
            vec![format!("{}: {summary}\n{}", headline(Verdict::Accepted, language), usage(report, language))]
        }
        Finding::DidNotCompile(text) => {
            vec![headline(Verdict::CompileError, language), excerpt(text, 20, 160)]
        }
        Finding::Failed(found) => {
            let place = language.pick(format!("on board {cases}"), format!("{cases}번째 입력"));
            let label = match found.seen.verdict {
                Verdict::TimeLimit | Verdict::MemoryLimit => language.pick("The board:", "입력:"),
                _ => language.pick("The smallest failing board found:", "찾아낸 가장 작은 반례:"),
            };
            let (headline, usage) = (headline(found.seen.verdict, language), usage(report, language));
            let board = found.seen.board.to_string();
            vec![
                format!(
                    "{headline} {place} ({})\n{usage}\n{BOLD}{label}{BOLD:#}\n{}",
                    found.case,
                    board.trim_end()
                ),
                outputs(report.problem, found, language),
                solution(report.problem, found, language),
                cause(found, language),
            ]
        }
    };
    sections.join("\n\n") + "\n"
}

fn headline(verdict: Verdict, language: Language) -> String {
    let words = match verdict {
        Verdict::Accepted => language.pick("Accepted", "맞았습니다"),
        Verdict::WrongAnswer => language.pick("Wrong answer", "틀렸습니다"),
        Verdict::TimeLimit => language.pick("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => language.pick("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => language.pick("Output limit exceeded", "출력 초과"),
        Verdict::RuntimeError => language.pick("Runtime error", "런타임 에러"),
        Verdict::CompileError => language.pick("Compile error", "컴파일 에러"),
    };
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{style}{words}{style:#}")
}

fn usage(Report { tally, limits, has_allowance, .. }: &Report, language: Language) -> String {
    let (time, most_time) = (tally.slowest.0.as_secs_f64(), limits.time.as_secs_f64());
    let [memory, most_memory] = [tally.largest.0, limits.memory].map(|bytes| bytes.div_ceil(1 << 20));
    let bound = if tally.largest.1 { "" } else { "≤" };
    let allowance = if *has_allowance {
        language.pick(" (doubled for this language)", " (언어 보정 2배)")
    } else {
        ""
    };
    language.pick(
        format!("Slowest run {time:.3} s, largest {bound}{memory} MB; limits {most_time} s, {most_memory} MB{allowance}"),
        format!("최대 {time:.3}초, {bound}{memory} MB; 제한 {most_time}초, {most_memory} MB{allowance}"),
    )
}

/// A program's text, made harmless, with its middle left out if it has more than `lines`.
fn excerpt(text: &str, lines: usize, width: usize) -> String {
    let clip = |line: &str| {
        let shown: String = printable(&line.chars().take(width + 1).collect::<String>());
        if shown.chars().count() > width {
            shown.chars().take(width - 3).chain("...".chars()).collect()
        } else {
            shown
        }
    };
    let all: Vec<&str> = text.trim_end().lines().collect();
    let kept = if all.len() > lines {
        [&all[..lines / 2], &["..."], &all[all.len() - (lines - 1) / 2..]].concat()
    } else {
        all
    };
    kept.into_iter().map(clip).collect::<Vec<_>>().join("\n")
}

fn outputs(problem: Problem, found: &Counterexample, language: Language) -> String {
    const INDENT: &str = "\n          ";
    let printed = match found.seen.run.stdout.trim_end() {
        "" => language.pick("(nothing)", "(없음)").to_owned(),
        text => excerpt(text, 5, 68),
    };
    let [expected_label, printed_label] =
        language.pick(["Expected: ", "Printed:  "], ["정답:     ", "출력:     "]);
    let expected = problem.answer(&found.seen.board);
    let mut text = format!("{BOLD}{expected_label}{BOLD:#}{}", expected.trim_end().replace('\n', INDENT));
    text += &format!("\n{BOLD}{printed_label}{BOLD:#}{}", printed.replace('\n', INDENT));
    // Two different numbers speak for themselves.
    let is_obvious =
        found.seen.verdict == Verdict::WrongAnswer && printed.lines().next() != expected.lines().next();
    if let Some(message) = found.seen.message.as_ref().filter(|_| !is_obvious) {
        text += &format!("\n{}", excerpt(message, 7, 100));
    }
    text
}

fn solution(problem: Problem, found: &Counterexample, language: Language) -> String {
    let board = &found.seen.board;
    let Some(moves) = board.solve().solved() else {
        return language
            .pick("No sequence of moves wins on this board.", "이 입력은 어떻게 움직여도 성공할 수 없습니다.")
            .to_owned();
    };
    let count = language.pick(count_moves(board.puzzle(), moves.len()), format!("{}번", moves.len()));
    let beyond = match problem.max_moves().filter(|&limit| moves.len() > limit) {
        Some(limit) => {
            language.pick(format!(", more than the {limit} allowed"), format!(", 제한 {limit}번 초과"))
        }
        None => String::new(),
    };
    let label = language.pick("Shortest solution", "최단 풀이");
    let heading = format!("{BOLD}{label}{BOLD:#} ({count}{beyond}): {}", excerpt(&moves.to_string(), 1, 40));
    let mut game = Game::new(board.clone());
    game.replay(&moves).expect("a solution wins");
    let drawings =
        [true, false].map(|wide| terminal::steps(&game, console::width(), wide).collect::<String>());
    let fits = |drawing: &&String| drawing.lines().count() <= DRAWING_LINES;
    match drawings.iter().filter(fits).min_by_key(|drawing| drawing.lines().count()) {
        Some(drawing) => format!("{heading}\n{}", drawing.trim_end()),
        None => format!(
            "{heading}\n{}",
            language.pick(
                "`trundle show` draws it step by step.",
                "`trundle show`로 단계별 그림을 볼 수 있습니다."
            )
        ),
    }
}

fn cause(found: &Counterexample, language: Language) -> String {
    let [failed, run] = found.failures;
    let unknown = language.pick("Cause unknown:", "원인 불명:");
    let (label, text) = match found.cause {
        Some(cause) => (language.pick("Likely cause:", "예상 원인:"), format!("{} [{}]", cause.explanation(language), cause.id())),
        None if !found.is_repeatable => (
            language.pick("Not deterministic:", "실행할 때마다 결과가 다릅니다:"),
            (language.pick(
                "the program did something else when given this board again. Look for an uninitialised variable or an index out of range.",
                "같은 입력을 다시 주었더니 다르게 동작했습니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스를 찾아보세요.",
            ))
            .to_owned(),
        ),
        None => (
            unknown,
            language.pick(
                format!("no single known mistake explains what the program does. It failed on {failed} of the {run} boards tried."),
                format!("알려진 실수 하나로는 설명되지 않습니다. 실행한 입력 {run}개 중 {failed}개에서 실패했습니다."),
            ),
        ),
    };
    console::wrap(&format!("{label} {text}")).replacen(label, &format!("{BOLD}{label}{BOLD:#}"), 1)
}
