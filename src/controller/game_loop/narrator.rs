//! What is written and spoken, on top of a game's own status.

use crate::controller::view::{Speech, Status};

/// Words that stand in for the game's own status, until there is other news.
enum Interruption {
    Refusal(String),
    Busy(&'static str),
}

#[derive(Default)]
pub(crate) struct Narrator {
    interruption: Option<Interruption>,
    /// Said before the status.
    preface: Option<String>,
    /// After a move of the cursor, a screen reader names the square and nothing else.
    is_silent: bool,
    repeats: u64,
}

impl Narrator {
    /// More is known about the game, so its own status comes back.
    pub fn resume(&mut self) {
        self.interruption = None;
        self.preface = None;
        self.is_silent = false;
    }

    /// News that is spoken even if it is the same as before, as after a second bump.
    pub fn announce(&mut self) {
        self.resume();
        self.repeats += 1;
    }

    pub fn announce_after(&mut self, preface: String) {
        self.announce();
        self.preface = Some(preface);
    }

    pub fn refuse(&mut self, why: String) {
        self.announce();
        self.interruption = Some(Interruption::Refusal(why));
    }

    /// Why the last move was not played, while that is the news.
    pub fn refusal(&self) -> Option<&str> {
        match &self.interruption {
            Some(Interruption::Refusal(why)) => Some(why),
            _ => None,
        }
    }

    pub fn set_busy(&mut self, words: &'static str) {
        self.interruption = Some(Interruption::Busy(words));
    }

    pub fn fall_silent(&mut self) {
        self.is_silent = true;
    }

    /// `status` is for the eye. `spoken` is the same for the ear, and `aside` is said after it.
    pub(super) fn tell(
        &self,
        mut status: Status,
        mut spoken: Status,
        mut aside: Option<String>,
    ) -> (Status, Speech) {
        if let Some(why) = self.refusal() {
            status.headline = why.to_owned();
            spoken.headline = why.to_owned();
            aside = None;
        }
        let sentences = [
            self.preface.as_deref(),
            Some(&spoken.headline),
            Some(&spoken.detail),
            aside.as_deref(),
        ];
        let is_said = |words: &&str| !self.is_silent && !words.is_empty();
        let said: Vec<_> = sentences.into_iter().flatten().filter(is_said).collect();
        let speech = Speech {
            text: said.join(" "),
            repeats: self.repeats,
        };
        // Being busy is over too soon to be worth saying.
        if let Some(Interruption::Busy(words)) = self.interruption {
            status = Status::headline(words);
        }
        (status, speech)
    }
}
