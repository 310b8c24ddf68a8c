//! A page sends each request to the server, again on each new connection, until it is answered.

use crate::formats::class::{ClientMessage, Denial, NumberedMessage, ServerMessage};
use crate::web::screens::Effect;

/// Each connection's greeting has this number, and so has what the server says unasked.
pub const GREETING: u32 = 0;
/// The requests are sent all at once after a gap, and have to stay within the server's limit.
const MOST_UNANSWERED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    unanswered: Vec<NumberedMessage>,
    last_number: u32,
    /// No request is sent on a connection until the server has answered its greeting.
    last_sent: Option<u32>,
    is_lost: bool,
    denial: Option<Denial>,
}

#[derive(Clone)]
pub enum ConnectionEvent {
    Opened,
    Heard(ServerMessage),
    Lost,
}

impl Exchange {
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    pub fn denial(&self) -> Option<Denial> {
        self.denial
    }

    /// After such a denial there is no use in connecting again.
    pub fn final_denial(&self) -> Option<Denial> {
        self.denial.filter(|denial| denial.is_final())
    }

    pub fn ask(&mut self, request: ClientMessage) {
        let is_repeat = self.unanswered.last().is_some_and(|last| last.1 == request);
        if !is_repeat && self.unanswered.len() < MOST_UNANSWERED && self.final_denial().is_none() {
            self.last_number += 1;
            self.unanswered
                .push(NumberedMessage(self.last_number, request));
            self.denial = None;
        }
    }

    /// The result is the message, if that is news for the screen.
    pub fn take_in(&mut self, event: ConnectionEvent) -> Option<ServerMessage> {
        match event {
            ConnectionEvent::Opened => self.last_sent = None,
            ConnectionEvent::Lost => {
                self.is_lost = true;
                self.last_sent = None;
            }
            ConnectionEvent::Heard(ServerMessage::Done(GREETING)) => {
                self.is_lost = false;
                self.denial = None;
                self.last_sent = Some(GREETING);
            }
            ConnectionEvent::Heard(ServerMessage::Done(number)) => self.note_answer(number),
            ConnectionEvent::Heard(ServerMessage::Denied(number, denial)) => {
                self.note_answer(number);
                self.denial = Some(denial);
            }
            ConnectionEvent::Heard(news) => return Some(news),
        }
        None
    }

    pub fn send_what_is_new(&mut self) -> Vec<Effect> {
        let Some(last_sent) = self.last_sent else {
            return Vec::new();
        };
        self.last_sent = Some(self.last_number);
        let new = self.unanswered.iter().filter(|own| own.0 > last_sent);
        new.cloned().map(Effect::Send).collect()
    }

    /// A denial belongs to a moment that has passed, unless it is final.
    pub fn move_on(&mut self) {
        self.denial = self.final_denial();
    }

    fn note_answer(&mut self, number: u32) {
        self.unanswered.retain(|own| own.0 != number);
    }
}

#[cfg(test)]
mod tests {
    use super::ConnectionEvent::*;
    use super::*;

    fn sent_after(exchange: &mut Exchange, event: ConnectionEvent) -> Vec<Effect> {
        exchange.take_in(event);
        exchange.send_what_is_new()
    }

    #[test]
    fn a_request_is_sent_once_on_each_connection_until_it_is_answered() {
        let request = || [Effect::Send(NumberedMessage(1, ClientMessage::Results))];
        let welcome = || Heard(ServerMessage::Done(GREETING));
        let mut exchange = Exchange::default();
        exchange.ask(ClientMessage::Results);
        for _ in 0..2 {
            assert_eq!(sent_after(&mut exchange, Opened), []);
            assert_eq!(sent_after(&mut exchange, welcome()), request());
            assert_eq!(exchange.send_what_is_new(), []);
            assert_eq!(sent_after(&mut exchange, Lost), []);
        }
        exchange.take_in(Heard(ServerMessage::Done(1)));
        assert_eq!(sent_after(&mut exchange, welcome()), []);
    }
}
