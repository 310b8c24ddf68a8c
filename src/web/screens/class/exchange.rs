//! A page has one request on its way at a time, and takes no other until that is answered.
//!
//! A student's request outlasts an outage. A teacher's doesn't, since it would change the projector
//! long after it was meant to.

use crate::formats::class::{ClientMessage, Denial, NumberedMessage, ServerMessage};
use crate::web::screens::Effect;

/// Each connection's greeting has this number, and so has what the server says unasked.
pub const GREETING: u32 = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    unanswered: Option<NumberedMessage>,
    is_sent: bool,
    last_number: u32,
    connection: ConnectionState,
    denial: Option<Denial>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum ConnectionState {
    #[default]
    Connecting,
    /// The server has answered the greeting.
    Open,
    Lost,
}

#[derive(Clone)]
pub enum ConnectionEvent {
    Heard(ServerMessage),
    Lost,
}

impl Exchange {
    pub fn is_lost(&self) -> bool {
        self.connection == ConnectionState::Lost
    }

    pub fn unanswered(&self) -> Option<&ClientMessage> {
        self.unanswered.as_ref().map(|own| &own.1)
    }

    pub fn denial(&self) -> Option<Denial> {
        self.denial
    }

    /// After such a denial there is no use in connecting again.
    pub fn final_denial(&self) -> Option<Denial> {
        self.denial.filter(|denial| denial.is_final())
    }

    pub fn ask(&mut self, request: ClientMessage) {
        let can_go = self.connection == ConnectionState::Open || outlasts_outage(&request);
        if can_go && self.unanswered.is_none() && self.final_denial().is_none() {
            self.last_number += 1;
            self.unanswered = Some(NumberedMessage(self.last_number, request));
            self.is_sent = false;
            self.denial = None;
        }
    }

    /// The result is the message, if that is news for the screen.
    pub fn take_in(&mut self, event: ConnectionEvent) -> Option<ServerMessage> {
        match event {
            ConnectionEvent::Lost => {
                self.connection = ConnectionState::Lost;
                self.unanswered.take_if(|own| !outlasts_outage(&own.1));
            }
            ConnectionEvent::Heard(ServerMessage::Done(GREETING)) => {
                self.connection = ConnectionState::Open;
                self.denial = None;
                self.is_sent = false;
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

    pub fn send_what_is_new(&mut self) -> Option<Effect> {
        let is_due = self.connection == ConnectionState::Open && !self.is_sent;
        self.is_sent |= is_due;
        self.unanswered.clone().filter(|_| is_due).map(Effect::Send)
    }

    /// A denial belongs to a moment that has passed, unless it is final.
    pub fn move_on(&mut self) {
        self.denial = self.final_denial();
    }

    fn note_answer(&mut self, number: u32) {
        self.unanswered.take_if(|own| own.0 == number);
    }
}

fn outlasts_outage(request: &ClientMessage) -> bool {
    matches!(request, ClientMessage::Join(..) | ClientMessage::Act(..))
}

#[cfg(test)]
mod tests {
    use super::ConnectionEvent::*;
    use super::*;
    use crate::activity::class::{RoundId, SlideId, StudentAction, TeacherCommand};

    const WELCOME: ConnectionEvent = Heard(ServerMessage::Done(GREETING));

    fn sent_after(exchange: &mut Exchange, event: ConnectionEvent) -> Option<Effect> {
        exchange.take_in(event);
        exchange.send_what_is_new()
    }

    #[test]
    fn of_six_blind_taps_the_first_is_sent_once_on_each_connection_until_it_is_answered() {
        let tap = |position| ClientMessage::Act(RoundId(1), StudentAction::Flip(position));
        let mut exchange = Exchange::default();
        (0..6).for_each(|position| exchange.ask(tap(position)));
        for _ in 0..2 {
            let first = Effect::Send(NumberedMessage(1, tap(0)));
            assert_eq!(sent_after(&mut exchange, WELCOME), Some(first));
            assert_eq!(exchange.send_what_is_new(), None);
            assert_eq!(sent_after(&mut exchange, Lost), None);
        }
        exchange.take_in(Heard(ServerMessage::Done(1)));
        assert_eq!(sent_after(&mut exchange, WELCOME), None);
    }

    #[test]
    fn no_command_waits_out_an_outage() {
        let press = || ClientMessage::Command(SlideId(0), TeacherCommand::Step(1));
        let mut exchange = Exchange::default();
        exchange.take_in(WELCOME);
        exchange.ask(press());
        assert!(exchange.send_what_is_new().is_some());
        exchange.take_in(Lost);
        exchange.ask(press());
        assert_eq!(sent_after(&mut exchange, WELCOME), None);
    }
}
