use crate::trick::{Cycles, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The cycle parts after each of these positions, which are the two to be swapped.
    pub after: [Position; 2],
    /// The piece is the shorter of the two new cycles.
    pub piece: Vec<Position>,
    rest: usize,
}

impl Cut {
    /// A swap is no cut unless `a` and `b` are two positions of one cycle.
    pub fn of_swap(cycles: &Cycles, a: Position, b: Position) -> Option<Self> {
        if a == b {
            return None;
        }
        let cycle = cycles.through(a)?.positions();
        let place = |wanted| cycle.iter().position(|&position| position == wanted);
        let place_of_a = place(a)?;
        let place_of_b = place(b)?;
        let first = place_of_a.min(place_of_b);
        let last = place_of_a.max(place_of_b);

        let between = cycle[first + 1..=last].to_vec();
        let around = [&cycle[last + 1..], &cycle[..=first]].concat();
        let piece = std::cmp::min_by_key(between, around, Vec::len);
        Some(Self {
            after: [a, b],
            rest: cycle.len() - piece.len(),
            piece,
        })
    }

    pub fn lengths(&self) -> (usize, usize) {
        (self.piece.len(), self.rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Deck;

    #[test]
    fn every_swap_within_a_cycle_is_previewed_and_no_other() {
        let deck = Deck::shuffled(20, 3).unwrap();
        let before = deck.cycles_within(5);
        for a in Position::all(20) {
            for b in Position::all(20) {
                let mut swapped = deck.clone();
                swapped.swap(a, b);
                let after = swapped.cycles_within(5);
                let cut = Cut::of_swap(&before, a, b);
                assert_eq!(cut.is_some(), after.all().len() > before.all().len());
                let Some(cut) = cut else { continue };

                let new_cycle = after.through(cut.piece[0]).unwrap();
                assert!(cut.piece.iter().all(|&at| new_cycle.contains(at)));
                let mut lengths = [a, b].map(|position| after.length_through(position));
                lengths.sort_unstable();
                assert_eq!(cut.lengths(), lengths.into());
            }
        }
    }
}
