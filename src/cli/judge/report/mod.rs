//! The report for people.

use std::path::Path;

use trundle_core::draw::terminal;
use trundle_core::file::AnyProblem;
use trundle_core::language::{Language, Message, Text, message, printable};
use trundle_core::problem::{Cells, Input};
use trundle_core::rules::Game;
use trundle_core::suite::TestName;
use trundle_judge::explain::{Explanation, Score};
use trundle_judge::finding::{Finding, Part};
use trundle_judge::judging::{Case, Counterexample, Judgement, Verdict};

use super::screen::{LINES, Need, Screen, excerpt};
use super::{Report, Stage, save};
use crate::cli::console::{self, BAD, BOLD, GOOD};
use crate::cli::step::before_and_after;

/// An input of more lines goes to a file.
const MOST_INPUT_LINES: usize = 12;
/// The lines that a program's or a compiler's text gets with `--verbose`.
const MANY_LINES: usize = 200;
const LONGEST_QUOTED: usize = 200;
const LONGEST_DRAWN: usize = 30;
/// The columns of a label such as `Expected:`.
const LABEL: usize = 10;

struct Writer<'a> {
    problem: &'a AnyProblem,
    report: &'a Report,
    language: Language,
    is_verbose: bool,
    /// How many hints to give, unless it is all.
    hints: Option<usize>,
    screen: Screen,
}

/// `saved` is where the counterexample has been kept, if it has.
pub(super) fn render(
    problem: &AnyProblem,
    report: &Report,
    language: Language,
    is_verbose: bool,
    hints: Option<usize>,
    saved: Option<&Path>,
) -> String {
    let hints = hints.filter(|&hints| hints < Part::ALL_HINTS);
    let mut writer = Writer { problem, report, language, is_verbose, hints, screen: Screen::default() };
    match &report.stage {
        Stage::NotJudged(text) | Stage::NotBuilt(text) => {
            // A compiler's lines are clipped, but our own sentences are not.
            let fitted = |line: &str| if line.ends_with('.') { console::wrap(line) } else { line.to_owned() };
            let text = Vec::from_iter(text.get(language).lines().map(fitted)).join("\n");
            let text = excerpt(&text, writer.lines(LINES - 1), console::text_width());
            writer.always(format!("{}\n{text}", writer.headline()));
        }
        Stage::Ran(judgement) => match &judgement.counterexample {
            Some(found) => writer.rejection(judgement, found, saved),
            None => writer.acceptance(judgement),
        },
    }
    let footer = Text::new("--verbose shows more.", "자세한 내용은 --verbose로 볼 수 있습니다.").of(language);
    if is_verbose { writer.screen.everything() } else { writer.screen.fitted(footer) }
}

impl Writer<'_> {
    fn always(&mut self, text: String) -> usize {
        self.screen.add(Need::Always, text, None)
    }

    fn lines(&self, usual: usize) -> usize {
        if self.is_verbose { MANY_LINES } else { usual }
    }

    /// `text` may quote the program. Its lines after the first are indented as far as `lead` reaches.
    fn paragraph(&self, lead: &str, text: Message) -> String {
        let indent = " ".repeat(textwrap::core::display_width(lead));
        let options =
            textwrap::Options::new(console::text_width()).initial_indent(lead).subsequent_indent(&indent);
        textwrap::fill(&printable(&text.of(self.language)), options)
    }

    fn labelled(&self, label: Text, text: &str, lines: usize) -> String {
        let label = label.of(self.language);
        let text =
            excerpt(text, lines, console::text_width() - LABEL).replace('\n', &format!("\n{:LABEL$}", ""));
        format!(
            "{BOLD}{label}{BOLD:#}{}{text}",
            " ".repeat(LABEL.saturating_sub(textwrap::core::display_width(label)))
        )
    }

    fn headline(&self) -> String {
        let style = if self.report.verdict() == Verdict::Accepted { GOOD } else { BAD };
        format!("{style}{}{style:#}", self.report.verdict().title().of(self.language))
    }

    fn acceptance(&mut self, judgement: &Judgement) {
        let (tally, (verdict, rest)) = (&judgement.tally, self.report.passing_words(judgement));
        let style = if self.report.verdict() == Verdict::Incomplete { BOLD } else { GOOD };
        self.always(format!("{style}{}{style:#}{}", verdict.of(self.language), rest.of(self.language)));
        for obstacle in &self.report.obstacles {
            self.always(self.paragraph("- ", obstacle.text()));
        }
        self.usage(judgement, Need::Always);
        if tally.is_cut_short && judgement.is_complete() {
            self.always(self.paragraph(
                "",
                message!(
                    "It passed the whole designed suite, and was stopped during the further boards.",
                    "준비된 테스트는 모두 통과했고, 추가 입력을 채점하던 중에 멈췄습니다."
                ),
            ));
        } else if tally.is_spared {
            self.always(self.paragraph(
                "",
                message!(
                    "To save time, it was given fewer random boards than usual; `--fuzz SECS` tries more.",
                    "시간을 아끼려고 무작위 입력을 줄여서 채점했습니다. `--fuzz 초`로 더 시험할 수 있습니다."
                ),
            ));
        }
        for finding in &judgement.explanation.findings {
            self.always(self.paragraph(Text::new("Warning: ", "주의: ").of(self.language), finding.text()));
        }
        self.notes(Need::Always);
        for (name, text) in tally.error_output.iter().filter(|(_, text)| !text.trim().is_empty()) {
            let heading = message!("Standard error on {name}:", "{name}의 표준 에러:", name = name.message())
                .of(self.language);
            self.always(format!(
                "{BOLD}{heading}{BOLD:#}\n{}",
                excerpt(text, MANY_LINES, usize::from(u16::MAX))
            ));
        }
        if let Some(next) = self.report.next() {
            let advice = message!(
                "Next: {next}, {title}. New in its state: {adds}. See `trundle problems {next}`.",
                "다음 문제: {next} {title}. 상태에 더해지는 것: {adds}. `trundle problems {next}`로 볼 수 있습니다.",
                title = next.title,
                adds = next.lesson.adds,
            );
            self.always(self.paragraph("", advice));
        }
    }

    fn rejection(&mut self, judgement: &Judgement, found: &Counterexample, saved: Option<&Path>) {
        let (headline, number, name) = (
            self.headline(),
            judgement.tally.cases,
            found.first_test.as_ref().map(TestName::message).unwrap_or_default(),
        );
        let first =
            message!("{headline} on board {number} ({name})", "{headline} ({number}번 테스트: {name})", name);
        // A test's name tells what it is about.
        self.always(if self.gives(Part::Mistake) { first.of(self.language) } else { headline });
        if found.seen.verdict.is_exhaustion() {
            self.usage(judgement, Need::Always);
        } else if self.hints.is_none() {
            self.usage(judgement, Need::Extra);
        }
        if self.hints != Some(0) {
            self.input(found, saved);
            self.outputs(judgement, found);
        }
        let findings = self.report.findings();
        for (finding, number) in
            findings.iter().zip(1..).filter(|_| self.hints.is_none_or(|hints| hints > 1)).collect::<Vec<_>>()
        {
            let lead = if findings.len() == 1 { String::new() } else { format!("{number}. ") };
            self.finding(
                finding,
                found,
                &lead,
                if number == 1 { Need::Always } else { Need::FurtherFinding },
            );
        }
        if let Some(next) = self.hints.map(|hints| hints + 1) {
            self.always(
                message!(
                    "`--hints {next}` shows more.",
                    "다음 힌트는 `--hints {next}`(으)로 볼 수 있습니다."
                )
                .of(self.language),
            );
            return;
        }
        if findings.is_empty() && self.problem.ruled().is_some() {
            self.always(self.paragraph(
                "",
                message!(
                    "There is not enough evidence to say why; try a larger --budget.",
                    "근거가 모자라 원인을 찾지 못했습니다. --budget을 늘려 보세요."
                ),
            ));
        }
        self.notes(Need::Detail);
        self.profile(&judgement.explanation);
        found.seen.case.input.iter().for_each(|input| self.solution(input));
    }

    fn usage(&mut self, Judgement { tally, .. }: &Judgement, need: Need) {
        let (limits, time) = (self.report.limits, tally.slowest.as_secs_f64());
        let (most_time, [memory, most_memory]) =
            (limits.time.as_secs_f64(), [tally.largest, limits.memory].map(|bytes| bytes.div_ceil(1 << 20)));
        let bound = if tally.largest_is_exact { "" } else { "≤" };
        let usage = message!(
            "Slowest run {time:.3} s, largest {bound}{memory} MB; limits {most_time} s, {most_memory} MB",
            "최대 {time:.3}초, {bound}{memory} MB (제한 {most_time}초, {most_memory} MB)"
        );
        if tally.largest > 0 {
            self.screen.add(need, usage.of(self.language), None);
        }
    }

    fn notes(&mut self, need: Need) {
        let provenance = self.report.provenance.iter().map(|note| (Need::Always, note));
        for (need, note) in provenance.chain(self.report.notes.iter().map(|note| (need, note))) {
            self.screen.add(
                need,
                self.paragraph(Text::new("Note: ", "참고: ").of(self.language), note.clone()),
                None,
            );
        }
    }

    fn fits(text: &str, lines: usize) -> bool {
        text.lines().count() <= lines && text.lines().all(|line| line.len() <= console::text_width())
    }

    fn input(&mut self, found: &Counterexample, saved: Option<&Path>) {
        let (problem, failed) = (self.problem, &found.seen.case);
        let text = &failed.text;
        let label = match failed.name.is_none() {
            true => Text::new("The smallest failing input found:", "찾아낸 가장 작은 반례:"),
            false => Text::new("The input:", "반례:"),
        };
        let in_full = format!("{BOLD}{}{BOLD:#}\n{}", label.of(self.language), text.trim_end());
        let shown = match problem.signature() {
            Some(_) => self.call(label, failed),
            None => Self::fits(text, self.lines(MOST_INPUT_LINES)).then(|| in_full.clone()),
        };
        if let Some(shown) = shown {
            self.always(shown);
            return;
        }
        let path = saved.map(Path::to_owned).or_else(|| save::aside(problem, text).ok());
        let Some(path) = path.map(|path| printable(&path.display().to_string())) else {
            self.always(in_full);
            return;
        };
        let what = match failed.input.as_ref().map(Input::cases) {
            Some([case]) => {
                let size = case.setup().shape();
                message!("{size} cells", "{size} 크기")
            }
            Some(cases) => {
                let cases = cases.len();
                message!("{cases} cases", "케이스 {cases}개")
            }
            None => {
                let bytes = text.len();
                message!("{bytes} bytes", "{bytes}바이트")
            }
        };
        let described = message!(
            "The input is large ({what}), and is in this file:",
            "반례가 커서({what}) 파일에 저장했습니다:",
            what
        );
        self.always(format!("{BOLD}{}{BOLD:#}\n{path}", described.of(self.language)));
    }

    /// A function's input as a picture and as arguments, unless it is too large. Arguments are never broken into lines.
    fn call(&self, label: Text, failed: &Case) -> Option<String> {
        const MOST_WRAPPED_LINES: usize = 6;
        let (width, lines) = (console::text_width(), self.lines(MOST_INPUT_LINES));
        let wrapped: usize = failed.text.lines().map(|line| line.len().div_ceil(width)).sum();
        (wrapped <= self.lines(MOST_WRAPPED_LINES)).then_some(())?;
        let picture =
            match self.problem {
                AnyProblem::Ruled(problem) => {
                    let has_cells = problem.format.cells != Cells::Unwritten;
                    let cases = failed.input.iter().flat_map(Input::cases).filter(|_| has_cells);
                    Vec::from_iter(cases.map(|case| {
                        terminal::picture(case, None, &case.rules().start(), true).join("\n") + "\n"
                    }))
                    .join("\n")
                }
                AnyProblem::Referenced(problem) => problem
                    .layout
                    .read_one(&failed.text)
                    .map(|data| problem.layout.grids(&data))
                    .unwrap_or_default(),
            };
        let picture = if picture.lines().count() <= lines { &picture } else { "" };
        let arguments = Text::new(
            "As arguments, to paste into the site's test box:",
            "사이트의 테스트 케이스에 붙여 넣을 인자:",
        );
        let (label, arguments, text) =
            (label.of(self.language), arguments.of(self.language), failed.text.trim_end());
        Some(format!("{BOLD}{label}{BOLD:#}\n{picture}{BOLD}{arguments}{BOLD:#}\n{text}"))
    }

    fn outputs(&mut self, judgement: &Judgement, Counterexample { seen, .. }: &Counterexample) {
        const FEW_LINES: usize = 2;
        let expected = &seen.case.answer;
        let printed = Some(seen.run.stdout.trim_end()).filter(|text| !text.is_empty());
        let printed = printed.unwrap_or(Text::new("(nothing)", "(없음)").of(self.language));
        self.always(self.labelled(Text::new("Expected:", "정답:"), expected, self.lines(FEW_LINES)));
        let [output, error_output] = self.report.output_labels();
        self.always(self.labelled(output, printed, self.lines(FEW_LINES)));
        // Two different numbers speak for themselves, and a crash is a finding.
        let is_subtle = seen.verdict == Verdict::WrongAnswer
            && printed.split_whitespace().next() == expected.split_whitespace().next();
        if let Some(why) = seen.message.clone().filter(|_| is_subtle) {
            self.screen.add(
                Need::Step,
                self.labelled(Text::new("Because:", "이유:"), &why.of(self.language), 1),
                None,
            );
        }
        let is_wanted_whole = !judgement.tally.error_output.is_empty();
        let is_told = seen.verdict == Verdict::RuntimeError
            && judgement.explanation.findings.first().is_some_and(|first| first.line().is_some());
        // A crash names its line there.
        if !seen.run.stderr.trim().is_empty() && self.gives(Part::Place) {
            let lines = if is_wanted_whole { MANY_LINES } else { self.lines(FEW_LINES + 1) };
            let need = if is_told && !is_wanted_whole { Need::Extra } else { Need::Always };
            self.screen.add(need, self.labelled(error_output, &seen.run.stderr, lines), None);
        }
    }

    fn gives(&self, part: Part) -> bool {
        part.is_among(self.hints)
    }

    /// What goes wrong, the line, and the remedy. Its first line begins with `lead`.
    fn finding(&mut self, finding: &Finding, found: &Counterexample, lead: &str, need: Need) {
        let (indent, gap) = (" ".repeat(lead.len()), if need == Need::Always { "\n" } else { "" });
        let first = self.screen.add(
            need,
            format!("{gap}{}", self.paragraph(lead, finding.in_words(&[Part::Mistake]))),
            None,
        );
        self.evidence(finding, found, &indent, first);
        if let Some((line, text)) =
            finding.line().zip(finding.quoted.as_ref()).filter(|_| self.gives(Part::Place))
        {
            let text = Message::untranslated(excerpt(text, 1, LONGEST_QUOTED));
            self.screen.add(need, self.paragraph(&format!("{indent}{line:>4} | "), text), Some(first));
        }
        for (part, need) in [(Part::Place, need), (Part::Remedy, need), (Part::Counts, Need::Extra)] {
            let words = finding.in_words(&[part]);
            if self.gives(part) && !words.get(self.language).is_empty() {
                self.screen.add(need, self.paragraph(&indent, words), Some(first));
            }
        }
    }

    /// A finding's own board, unless that is the one above, and its wrong step.
    fn evidence(&mut self, finding: &Finding, found: &Counterexample, indent: &str, mut part: usize) {
        let other = finding.input.as_ref().filter(|&input| Some(input) != found.seen.case.input.as_ref());
        if let Some((input, problem)) = other.zip(self.problem.ruled()) {
            let (text, answer) = (problem.write(input), problem.answer(input).trim_end().replace('\n', " "));
            let one_line = text.trim_end().replace('\n', " / ");
            let short = message!(
                "{indent}Input: {one_line} (answer {answer})",
                "{indent}입력: {one_line} (정답 {answer})"
            )
            .of(self.language);
            let long =
                message!("Its input, whose answer is {answer}:", "정답이 {answer}인 입력:").of(self.language);
            if !self.is_verbose && Self::fits(&short, 1) {
                part = self.screen.add(Need::FurtherBoard, short, Some(part));
            } else if Self::fits(&text, MANY_LINES) {
                part = self.screen.add(
                    Need::FurtherBoard,
                    format!("{indent}{long}\n{}", text.trim_end()),
                    Some(part),
                );
            }
        }
        if let Some(step) = &finding.step {
            let is_first = other.is_none()
                && self.report.findings().first().is_some_and(|first| first.statements == finding.statements);
            self.screen.add(
                if is_first { Need::FirstPicture } else { Need::Picture },
                textwrap::indent(&before_and_after(step), indent),
                Some(part),
            );
        }
    }

    fn profile(&mut self, explanation: &Explanation) {
        /// Another mistake spoils a few boards of every rule.
        const NEARLY_ALL: usize = 97;
        let (mut right, mut wrong): (Vec<&Score>, Vec<&Score>) =
            explanation.profile.iter().partition(|score| 100 * score.passed >= NEARLY_ALL * score.run);
        right.sort_by_key(|score| score.run - score.passed);
        wrong.sort_by_key(|score| 1000 * score.passed / score.run);
        let topic = |score: &Score| score.topic.name().of(self.language);
        let tallied = |score: &&Score| format!("{} {}/{}", topic(score), score.passed, score.run);
        let listed = |scores: &[&Score], name: &dyn Fn(&&Score) -> String| {
            scores.iter().map(name).collect::<Vec<_>>().join(", ")
        };
        let right = listed(&right, &|score| {
            if score.passed == score.run { topic(score) } else { tallied(score) }
        });
        let wrong = listed(&wrong, &tallied);
        let sentences = [
            (!right.is_empty()).then(|| {
                message!("Kinds of board that it gets right: {right}.", "잘 처리하는 입력의 종류: {right}.")
            }),
            (!wrong.is_empty())
                .then(|| message!("Boards passed, by rule: {wrong}.", "규칙별로 통과한 입력: {wrong}.")),
        ];
        if explanation.profile.iter().any(|score| score.passed > 0) {
            let text = Message::join(sentences.into_iter().flatten(), Text::english(" "));
            self.screen.add(Need::Extra, self.paragraph("", text), None);
        }
    }

    fn solution(&mut self, input: &Input) {
        let (Some(problem), [case]) = (self.problem.ruled(), input.cases()) else { return };
        let solution =
            case.optimum().and_then(|_| case.solve(&trundle_core::search::Options::new()).solved());
        let Some(solution) =
            solution.filter(|solution| !solution.is_empty() && problem.ruleset.actions.len() > 1)
        else {
            return;
        };
        let beyond = match problem.max_moves.filter(|&limit| solution.cost > limit) {
            Some(limit) => message!(", more than the {limit} allowed", ", 제한 {limit}회 초과"),
            None => Message::default(),
        };
        let (count, moves) =
            (problem.ruleset.count(solution.cost), excerpt(&solution.to_string(), 1, LONGEST_DRAWN));
        let heading = message!(
            "Shortest solution ({count}{beyond}): {moves}",
            "최단 경로 ({count}{beyond}): {moves}",
            count,
            beyond
        );
        self.screen.add(Need::FurtherBoard, heading.of(self.language), None);
        if solution.actions.len() <= LONGEST_DRAWN && Self::fits(&problem.write(input), MOST_INPUT_LINES) {
            let game = Game::of(case.clone(), &solution);
            let drawn: String =
                terminal::steps_in(self.language, &game, console::text_width(), true).collect();
            self.screen.add(Need::Extra, drawn.trim_end(), None);
        }
    }
}
