//! The progress line of a trial.

use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar};

use crate::cli::console;
use crate::judge::Progress;
use crate::language::{Language, Message, Text, message};

pub(super) struct Bar {
    bar: ProgressBar,
    language: Language,
}

impl Bar {
    pub(super) fn new(language: Language) -> Self {
        let bar = console::progress_bar("{spinner} [{bar:24}] {msg}");
        bar.set_length(1);
        bar.set_message(Text::new("building", "빌드 중").of(language));
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, language }
    }

    pub(super) fn show(&self, progress: Progress) {
        let message = match progress {
            Progress::Suite { done, of } => {
                self.bar.set_length(of as u64);
                self.bar.set_position(done as u64);
                let (left, seconds) = (HumanDuration(self.bar.eta()), self.bar.eta().as_secs());
                message!("{done}/{of}, about {left} left", "{done}/{of}, 약 {seconds}초 남음")
            }
            Progress::Exploring { cases } => message!("{cases} boards", "입력 {cases}개"),
            Progress::Confirming => message!("confirming in a fresh process", "새 프로세스에서 확인 중"),
            Progress::Explaining => {
                message!("looking for a smaller board and the cause", "더 작은 반례와 원인을 찾는 중")
            }
            Progress::Slow(why) => return self.tell_slow(&why.text),
        };
        self.bar.set_message(message.of(self.language));
    }

    fn tell_slow(&self, why: &Message) {
        let note = message!(
            "note: this will take a while. {why} `--budget SECS` or Ctrl-C ends the run early, with a report.",
            "note: 시간이 꽤 걸립니다. {why} `--budget 초`나 Ctrl-C로 일찍 끝내면 그때까지의 결과를 보여 줍니다.",
            why
        );
        self.bar.suspend(|| console::tell(&console::wrap(&note.of(self.language))));
    }
}
