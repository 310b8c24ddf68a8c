//! Plans the row's motion by comparing two frames, however far apart they are.

use crate::trick::{Card, Frame, Position, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMotion {
    Still,
    /// One of two cards that pass each other.
    SwapFrom(Position),
    /// One of many cards that move at once, as in a shuffle.
    SlideFrom(Position),
    TurnUp,
    /// The face that turns away, if the viewer may still see it while it does.
    TurnDown(Option<Card>),
}

impl CardMotion {
    /// The motion at each position of `after`.
    pub fn plan(before: &Frame, after: &Frame) -> Vec<Self> {
        let positions = || Position::all(after.cards.len());
        if before.cards.len() != after.cards.len() {
            return vec![Self::Still; after.cards.len()];
        }
        let changed = positions().filter(|&at| before.card_at(at) != after.card_at(at)).count();
        // Somebody who scrubs past the turn-over wants the new moment, and not to wait for every card to turn.
        let is_face_up = |frame: &Frame| frame.cards.iter().all(Option::is_some);
        if before.step.abs_diff(after.step) > 1 && is_face_up(before) != is_face_up(after) {
            return vec![Self::Still; after.cards.len()];
        }
        let is_turn_over = after.scene == Scene::TurnOver && after.step == before.step + 1;
        let motion = |position| match (before.card_at(position), after.card_at(position)) {
            (old, new) if old == new => Self::Still,
            (old, None) => Self::TurnDown(old.filter(|_| is_turn_over)),
            (old, new) => match positions().find(|&from| old.is_some() && before.card_at(from) == new) {
                Some(from) if changed == 2 => Self::SwapFrom(from),
                Some(from) => Self::SlideFrom(from),
                None => Self::TurnUp,
            },
        };
        positions().map(motion).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::CardMotion::*;
    use super::*;
    use crate::trick::Viewer;
    use crate::trick::formats::link::Moment;

    fn between(before: usize, after: usize) -> Vec<CardMotion> {
        let game = Moment::linked("deck=0,1,2&target=0&moves=s0-1,s1-2,done").game;
        CardMotion::plan(&Frame::new(&game, before, Viewer::Audience), &Frame::new(&game, after, Viewer::Audience))
    }

    #[test]
    fn cards_come_from_where_they_were() {
        let at = Position::new;
        assert_eq!(between(0, 1), [SwapFrom(at(1)), SwapFrom(at(0)), Still]);
        assert_eq!(between(1, 0), between(0, 1));
        assert_eq!(between(0, 2), [SlideFrom(at(1)), SlideFrom(at(2)), SlideFrom(at(0))]);
        assert_eq!(between(4, 5), [TurnUp, Still, Still]);
    }

    #[test]
    fn faces_linger_only_while_the_cards_are_turned_over() {
        assert_eq!(between(2, 3)[0], TurnDown(Some(Card::new(1))));
        assert_eq!(between(5, 4)[0], TurnDown(None));
    }

    #[test]
    fn a_jump_past_the_turn_over_is_shown_at_once() {
        assert_eq!([between(2, 4), between(5, 0)], [[Still; 3]; 2]);
    }
}
