//! The row's motion is planned by comparing two frames, however far apart they are.

use crate::trick::{Card, Frame, Position, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMotion {
    Still,
    Deal,
    /// The card is one of two that pass each other.
    SwapFrom(Position),
    /// The card is one of many that move at once, as in a shuffle.
    SlideFrom(Position),
    TurnUp,
    /// The card's face is given if the viewer may still see it while it turns away.
    TurnDown(Option<Card>),
}

impl CardMotion {
    pub fn is_turn(self) -> bool {
        matches!(self, Self::TurnUp | Self::TurnDown(_))
    }

    pub fn plan(before: &Frame, after: &Frame) -> Vec<Self> {
        let cards = after.rules().cards();
        // Somebody who scrubs wants the new moment, not to watch the cards turn.
        let is_jump = before.step().abs_diff(after.step()) > 1;
        let skips_turns = is_jump && before.face_up_count() != after.face_up_count();
        if before.rules().cards() != cards || skips_turns {
            return vec![Self::Still; cards];
        }

        let has_changed =
            |&position: &Position| before.card_at(position) != after.card_at(position);
        let is_one_swap = after.positions().filter(has_changed).count() == 2;
        let is_turn_over = after.scene() == Scene::TurnOver && after.step() == before.step() + 1;
        let earlier_position = |card| {
            before
                .positions()
                .find(|&from| before.card_at(from) == Some(card))
        };
        let motion = |position| match (before.card_at(position), after.card_at(position)) {
            (old, new) if old == new => Self::Still,
            (old, None) if is_turn_over => Self::TurnDown(old),
            (_, None) => Self::TurnDown(None),
            (None, Some(_)) => Self::TurnUp,
            (Some(_), Some(card)) => match earlier_position(card) {
                Some(from) if is_one_swap => Self::SwapFrom(from),
                Some(from) => Self::SlideFrom(from),
                None => Self::TurnUp,
            },
        };
        after.positions().map(motion).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::CardMotion::*;
    use super::*;
    use crate::activity::Playback;
    use crate::trick::Viewer;

    fn between(before: usize, after: usize) -> Vec<CardMotion> {
        let game = Playback::linked("deck=0,1,2&target=0&moves=s0-1,s1-2,done")
            .game()
            .clone();
        CardMotion::plan(
            &game.frame(before, Viewer::Audience),
            &game.frame(after, Viewer::Audience),
        )
    }

    #[test]
    fn cards_come_from_where_they_were() {
        let at = Position::new;
        assert_eq!(between(0, 1), [SwapFrom(at(1)), SwapFrom(at(0)), Still]);
        assert_eq!(between(1, 0), between(0, 1));
        assert_eq!(
            between(0, 2),
            [SlideFrom(at(1)), SlideFrom(at(2)), SlideFrom(at(0))]
        );
        assert_eq!(between(4, 5), [TurnUp, Still, Still]);
    }

    #[test]
    fn faces_linger_only_while_the_cards_are_turned_over() {
        assert_eq!(between(2, 3)[0], TurnDown(Some(Card::new(1))));
        assert_eq!(between(5, 4)[0], TurnDown(None));
    }

    #[test]
    fn a_jump_that_turns_cards_is_shown_at_once() {
        let jumps = [between(2, 4), between(5, 0), between(3, 5)];
        assert_eq!(jumps, [[Still; 3]; 3]);
    }
}
