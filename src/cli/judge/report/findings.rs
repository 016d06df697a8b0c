//! Why the program fails, and what it gets right.

use trundle_core::language::{Message, Text, message};
use trundle_judge::explain::{Explanation, Score};
use trundle_judge::finding::{Finding, Part};
use trundle_judge::judging::Counterexample;

use super::{MANY_LINES, Writer};
use crate::cli::judge::screen::{Need, excerpt};
use crate::cli::step::before_and_after;

const LONGEST_QUOTED: usize = 200;

impl Writer<'_> {
    /// What goes wrong, the line, and the remedy. Its first line begins with `lead`.
    pub(super) fn finding(&mut self, finding: &Finding, found: &Counterexample, lead: &str, need: Need) {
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

    pub(super) fn profile(&mut self, explanation: &Explanation) {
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
}
