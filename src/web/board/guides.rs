//! Guides are what a screen draws over a frame to point something out.

use crate::trick::{Cycle, Cycles, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guides {
    /// A hint or a lesson wants the next move at these positions.
    pub suggested: Vec<Position>,
    pub arrows: Arrows,
    /// The cards at these positions show their arrows, and the last of them stands out.
    pub trail: Vec<Position>,
    /// This swap's cut is previewed until the person picks a card.
    pub cut: Option<(Position, Position)>,
    pub duel: Option<DuelGuides>,
}

/// These are the arrows that cross the row while no card is pointed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrows {
    /// The deal has an arrow that shows how rings are made, and the hunt has one to the next flip.
    #[default]
    ExampleAndNext,
    Next,
    Every,
    /// Not even a card that is pointed at gets an arrow.
    None,
}

/// In a duel a cut wins its short pieces, and a long cycle is no fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelGuides {
    /// The cards at these positions have left the row.
    pub taken: Vec<Position>,
    /// The cycles through these positions were short from the start.
    pub out_of_play: Vec<Position>,
    /// The last swap is marked only during a cut, lest it be taken for the person's own pick.
    pub is_cutting: bool,
}

/// A class sees its own names on the rings, or its proposals across them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassGuides {
    /// Each position has a tag. With none, the beads show their numbers.
    pub tags: Vec<NameTag>,
    /// Tangled beads stand in one circle in the order of their numbers, so no ring can be seen.
    pub is_tangled: bool,
    /// Each swap is paired with its number of supporters, the most popular first.
    pub proposals: Vec<((Position, Position), usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameTag {
    pub name: String,
    /// This is `None` while the hunt goes on.
    pub has_found: Option<bool>,
    pub was_flipped: bool,
}

impl DuelGuides {
    pub fn cycles_in_play(&self, cycles: &Cycles) -> Cycles {
        let is_in_play = |cycle: &&Cycle| {
            let position = cycle.lowest();
            !self.taken.contains(&position) && !self.out_of_play.contains(&position)
        };
        let in_play = cycles.all().iter().filter(is_in_play).cloned();
        Cycles::new(in_play.collect(), cycles.reach())
    }
}
