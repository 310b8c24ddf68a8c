//! A room holds the state of a lesson, and applies each event to it.

use super::names::tidied_name;
use super::round::{Round, Work};
use super::{
    Attendance, LessonPart, RoomEvent, RoomRefusal, Roster, RoundId, SlideId, StudentAction,
    StudentId,
};
use std::rc::Rc;

/// The page copies a room for each change, so the larger parts are shared until they change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) seed: u64,
    pub(super) name: String,
    /// In a show of hands no phone is connected, so the room knows only what follows from its seed.
    pub(super) is_by_hands: bool,
    pub(super) roster: Rc<Roster>,
    /// The rounds are in the order in which they were dealt.
    pub(super) rounds: Vec<Rc<Round>>,
    pub(super) last_round: RoundId,
    pub(super) shown: RoundId,
    pub(super) slide: SlideId,
    pub(super) shows_invitation: bool,
    pub(super) is_locked: bool,
    pub(super) hides_names: bool,
    /// Version 1 of the database chose Follow's deck by how often that part had been dealt.
    pub(super) first_version_follows: usize,
}

impl Room {
    pub fn new(seed: u64) -> Self {
        let lobby = Round::new(RoundId::default(), LessonPart::Lobby, Work::Nothing);
        Self {
            seed,
            name: String::new(),
            is_by_hands: false,
            roster: Rc::default(),
            last_round: lobby.id,
            shown: lobby.id,
            rounds: vec![lobby.into()],
            slide: SlideId::default(),
            shows_invitation: false,
            is_locked: false,
            hides_names: false,
            first_version_follows: 0,
        }
    }

    /// The students go by their numbers in the register.
    pub fn by_hands(seed: u64, students: usize) -> Self {
        let mut room = Self::new(seed);
        for number in (1..=students).map(|number| number.to_string()) {
            room.seat(&number, &number).expect("a register fits a room");
        }
        room.is_by_hands = true;
        room.hides_names = true;
        room
    }

    /// The result says whether the event changed anything. A refused event changes nothing.
    pub fn apply(&mut self, event: &RoomEvent) -> Result<bool, RoomRefusal> {
        let has_changed = match *event {
            RoomEvent::Act(id, round, action) => return self.act(id, round, action),
            RoomEvent::Join { ref seat, ref name } => return self.join_as_version_1(seat, name),
            RoomEvent::Command(command) => return self.command_as_version_1(command),
            RoomEvent::Seat { ref seat, ref name } => self.seat(seat, name)?,
            RoomEvent::Claim { ref seat, student } => self.roster_mut().claim(seat, student)?,
            RoomEvent::Presence(id, is_present) => self.note_presence(id, is_present),
            RoomEvent::Teach(slide, _) if slide != self.slide => return Err(RoomRefusal::TooLate),
            RoomEvent::Teach(_, command) => self.run_command(command)?,
            RoomEvent::Rename(ref typed) => {
                let name = tidied_name(typed)?;
                std::mem::replace(&mut self.name, name) != self.name
            }
        };
        if has_changed {
            self.admit_to_hunt();
        }
        Ok(has_changed)
    }

    /// A class that nobody has named has an empty name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn part(&self) -> LessonPart {
        self.round().part
    }

    pub fn slide(&self) -> SlideId {
        self.slide
    }

    pub(super) fn roster_mut(&mut self) -> &mut Roster {
        Rc::make_mut(&mut self.roster)
    }

    /// This is the round on show.
    pub(super) fn round(&self) -> &Round {
        let round = self.rounds.iter().rfind(|round| round.id == self.shown);
        round.expect("the round on show is kept")
    }

    pub(super) fn round_mut(&mut self, id: RoundId) -> &mut Round {
        let round = self.rounds.iter_mut().rfind(|round| round.id == id);
        Rc::make_mut(round.expect("the id is that of a round"))
    }

    /// The latest round comes first.
    pub(super) fn rounds_of(&self, part: LessonPart) -> impl Iterator<Item = &Round> {
        let latest_first = self.rounds.iter().rev().map(Rc::as_ref);
        latest_first.filter(move |round| round.part == part)
    }

    pub(super) fn add_round(&mut self, part: LessonPart, work: Work) -> RoundId {
        self.last_round.0 += 1;
        self.rounds
            .push(Round::new(self.last_round, part, work).into());
        self.last_round
    }

    fn seat(&mut self, seat: &str, name: &str) -> Result<bool, RoomRefusal> {
        if self.roster.in_seat(seat).is_ok() {
            return Ok(false);
        }
        if self.is_locked {
            return Err(RoomRefusal::Locked);
        }
        self.roster_mut().add(seat, name.to_owned())?;
        Ok(true)
    }

    fn note_presence(&mut self, id: StudentId, is_present: bool) -> bool {
        let attendance = match (self.roster.attendance(id), is_present) {
            (Some(Attendance::Absent | Attendance::Cleared), true) => Attendance::Present,
            (Some(Attendance::Present), false) => Attendance::Absent,
            _ => return false,
        };
        self.roster_mut().set_attendance(id, attendance)
    }

    fn act(
        &mut self,
        id: StudentId,
        round: RoundId,
        action: StudentAction,
    ) -> Result<bool, RoomRefusal> {
        if matches!(self.roster.attendance(id), None | Some(Attendance::Removed)) {
            return Err(RoomRefusal::NoSeat);
        }
        if round != self.shown {
            return Err(RoomRefusal::TooLate);
        }
        let has_changed = self.round_mut(round).act(id, action)?;
        // A hunt in the mended deck can be found again only through its swap.
        let swap = self.rounds_of(LessonPart::Swap).next().map(|own| own.id);
        if let Some(swap) = swap.filter(|_| has_changed && self.part() == LessonPart::Again) {
            self.round_mut(swap).is_played = true;
        }
        Ok(has_changed)
    }
}
