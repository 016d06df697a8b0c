//! The failing input, what was printed for it, and its solution.

use std::path::Path;

use trundle_core::draw::terminal;
use trundle_core::file::AnyProblem;
use trundle_core::language::{Message, Text, message, printable};
use trundle_core::problem::{Cells, Input};
use trundle_core::rules::Game;
use trundle_core::search::Options;
use trundle_judge::finding::Part;
use trundle_judge::judging::{Case, Counterexample, Judgement, Verdict};

use super::{MANY_LINES, Writer};
use crate::cli::console::{self, BOLD};
use crate::cli::judge::save;
use crate::cli::judge::screen::{Need, excerpt};

/// An input of more lines goes to a file.
const MOST_INPUT_LINES: usize = 12;
const LONGEST_DRAWN: usize = 30;
/// The columns of a label such as `Expected:`.
const LABEL: usize = 10;

impl Writer<'_> {
    pub(super) fn input(&mut self, found: &Counterexample, saved: Option<&Path>) {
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

    pub(super) fn outputs(&mut self, judgement: &Judgement, Counterexample { seen, .. }: &Counterexample) {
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

    fn labelled(&self, label: Text, text: &str, lines: usize) -> String {
        let label = label.of(self.language);
        let text =
            excerpt(text, lines, console::text_width() - LABEL).replace('\n', &format!("\n{:LABEL$}", ""));
        format!(
            "{BOLD}{label}{BOLD:#}{}{text}",
            " ".repeat(LABEL.saturating_sub(textwrap::core::display_width(label)))
        )
    }

    pub(super) fn solution(&mut self, input: &Input) {
        let (Some(problem), [case]) = (self.problem.ruled(), input.cases()) else { return };
        let solution = case.optimum().and_then(|_| case.solve(&Options::new()).solved());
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
