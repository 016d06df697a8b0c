//! One true thing about a wrong program, with its evidence.

use super::step::WrongStep;
use crate::language::{Message, Text};
use crate::task::Input;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    /// Stable ids, the most telling first.
    pub topics: Vec<&'static str>,
    pub text: Message,
    /// A small input that shows it.
    pub input: Option<Input>,
    /// In the user's source, from 1.
    pub line: Option<usize>,
    pub step: Option<WrongStep>,
}

impl Finding {
    const MOST_TOPICS: usize = 4;

    pub(crate) fn new(topics: impl IntoIterator<Item = &'static str>, text: Message) -> Self {
        let mut finding = Self { topics: Vec::new(), text, input: None, line: None, step: None };
        finding.add_topics(topics);
        finding
    }

    pub(super) fn add_topics(&mut self, topics: impl IntoIterator<Item = &'static str>) {
        for topic in topics {
            if !topic.is_empty() && !self.topics.contains(&topic) && self.topics.len() < Self::MOST_TOPICS {
                self.topics.push(topic);
            }
        }
    }

    pub(crate) fn on_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub(super) fn followed_by(self, more: impl IntoIterator<Item: Into<Message>>) -> Self {
        let sentences = [self.text].into_iter().chain(more.into_iter().map(Into::into));
        Self { text: Message::join(sentences, Text::english(" ")), ..self }
    }

    /// The words on its wrong step, unless its text has them already.
    pub(crate) fn untold_step(&self) -> Option<Message> {
        self.step.as_ref().map(|step| step.text.clone()).filter(|text| !self.text.en.contains(&text.en))
    }

    /// The text, and what its wrong step adds.
    pub(crate) fn in_full(&self) -> Message {
        self.clone().followed_by(self.untold_step()).text
    }
}
