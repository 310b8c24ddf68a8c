//! In a show of hands, each part has a code that lets the phones go on to it. The code of Again
//! also says which swap was made.

use super::swap_round::ordered;
use super::{ClassPlan, LessonPart, Room, TeacherCommand};
use crate::trick::{Random, Stream};

pub const CODE_DIGITS: usize = 5;
const LOWEST_CODE: usize = 10_000;
/// A class's codes differ by multiples of this prime. One wrong digit, or two that have changed
/// places, changes a number by no such multiple, so those slips never make another code.
const SPACING: usize = 53;
const CODES: usize = 90_000 / SPACING;

const CODED_PARTS: [LessonPart; 6] = [
    LessonPart::Predict,
    LessonPart::Guess,
    LessonPart::Together,
    LessonPart::Follow,
    LessonPart::Swap,
    LessonPart::Ticket,
];

/// A cue is a part, with the swap before it if that is Again.
type Cue = (LessonPart, Option<(usize, usize)>);

#[derive(PartialEq, Eq)]
pub struct PartCodes(Vec<(usize, Cue)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotDigits,
    Unknown,
}

impl PartCodes {
    pub fn new(plan: ClassPlan) -> Self {
        let room = Room::by_hands(plan.seed, plan.students);
        let swaps = room.swap_poll().swap_round.working_swaps().into_iter();
        let cues = CODED_PARTS.into_iter().map(|part| (part, None));
        let cues = cues.chain(swaps.map(|swap| (LessonPart::Again, Some(swap))));

        let mut random = Random::numbered(plan.seed, Stream::PartCodes, plan.students as u64);
        let first = LOWEST_CODE + random.below(SPACING);
        let mut codes: Vec<usize> = (0..CODES).map(|index| first + index * SPACING).collect();
        random.shuffle(&mut codes);
        Self(codes.into_iter().zip(cues).collect())
    }

    /// A part in which the phones have nothing to do has no code.
    pub fn on_show(&self, room: &Room) -> Option<usize> {
        let swap_round = room.rounds_of(LessonPart::Swap).next();
        let swap = swap_round.and_then(|round| round.swap_poll()?.swap_round.made);
        let cue = (
            room.part(),
            swap.filter(|_| room.part() == LessonPart::Again)
                .map(ordered),
        );
        let (code, _) = self.0.iter().find(|(_, own)| *own == cue)?;
        Some(*code)
    }

    /// The commands take a phone's own room to where the projector stands.
    pub fn commands(&self, typed: &str) -> Result<Vec<TeacherCommand>, CodeError> {
        let digits = typed.replace(char::is_whitespace, "");
        let code = digits
            .parse::<usize>()
            .ok()
            .filter(|_| digits.len() == CODE_DIGITS);
        let code = code.ok_or(CodeError::NotDigits)?;
        match self.0.iter().find(|(own, _)| *own == code) {
            None => Err(CodeError::Unknown),
            Some(&(_, (part, None))) => Ok(vec![TeacherCommand::Show(part)]),
            Some(&(_, (part, swap))) => Ok(vec![
                TeacherCommand::Show(LessonPart::Swap),
                TeacherCommand::Swap(swap),
                TeacherCommand::Show(part),
            ]),
        }
    }
}
