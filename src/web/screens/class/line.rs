//! A page's side of its talk with the server: what is still to be answered, and what went wrong.

use crate::formats::class::{ClientMessage, Denial, NumberedMessage, ServerMessage};

/// Each connection's greeting has this number, and so has what the server says unasked.
pub const GREETING: u32 = 0;
/// Sent all at once after a gap, they have to stay within the server's limit.
const MOST_UNANSWERED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    unanswered: Vec<NumberedMessage>,
    last_number: u32,
    is_lost: bool,
    denial: Option<Denial>,
}

pub enum LineEvent {
    Heard(ServerMessage),
    Lost,
}

impl Line {
    pub fn unanswered(&self) -> &[NumberedMessage] {
        &self.unanswered
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub fn denial(&self) -> Option<Denial> {
        self.denial
    }

    /// Why there is no use in connecting again, if there isn't.
    pub fn farewell(&self) -> Option<Denial> {
        self.denial.filter(|denial| denial.is_final())
    }

    pub fn send(&mut self, request: ClientMessage) {
        let is_repeat = self.unanswered.last().is_some_and(|last| last.1 == request);
        if !is_repeat && self.unanswered.len() < MOST_UNANSWERED && self.farewell().is_none() {
            self.last_number += 1;
            self.unanswered
                .push(NumberedMessage(self.last_number, request));
            self.denial = None;
        }
    }

    /// Returns what is news for the screen.
    pub fn take_in(&mut self, event: LineEvent) -> Option<ServerMessage> {
        match event {
            LineEvent::Lost => self.is_lost = true,
            LineEvent::Heard(ServerMessage::Done(GREETING)) => {
                self.is_lost = false;
                self.denial = None;
            }
            LineEvent::Heard(ServerMessage::Done(number)) => {
                self.unanswered.retain(|own| own.0 != number)
            }
            LineEvent::Heard(ServerMessage::Denied(number, denial)) => {
                self.unanswered.retain(|own| own.0 != number);
                self.denial = Some(denial);
            }
            LineEvent::Heard(update) => return Some(update),
        }
        None
    }

    /// What was denied belongs to a moment that has passed.
    pub fn move_on(&mut self) {
        self.denial = self.farewell();
    }
}
