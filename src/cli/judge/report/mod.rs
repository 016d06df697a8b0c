//! The report for people.

mod counterexample;
mod findings;

use std::path::Path;

use trundle_core::file::AnyProblem;
use trundle_core::language::{Language, Message, Text, message, printable};
use trundle_core::suite::TestName;
use trundle_judge::finding::Part;
use trundle_judge::judging::{Counterexample, Judgement, Verdict};

use super::screen::{LINES, Need, Screen, excerpt};
use super::{Report, Stage};
use crate::cli::console::{self, BAD, BOLD, GOOD};

/// The lines that a program's or a compiler's text gets with `--verbose`.
const MANY_LINES: usize = 200;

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

    fn gives(&self, part: Part) -> bool {
        part.is_among(self.hints)
    }
}
