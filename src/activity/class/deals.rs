use crate::trick::{Deck, Random};

const FEWEST_CARDS: usize = 8;
const MOST_CARDS: usize = 100;

/// The projector tells the class when a deck was chosen rather than shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckOrigin {
    Shuffled,
    /// Most cards, but not all, lie on a cycle that is too long.
    ChosenToLose,
    ChosenToWin,
}

pub fn flips_for(cards: usize) -> usize {
    cards.div_ceil(2)
}

/// The deck has a card for each student, within the limits on its size.
pub fn cards_for(students: usize) -> usize {
    students.clamp(FEWEST_CARDS, MOST_CARDS)
}

pub fn has_long_cycle(deck: &Deck) -> bool {
    let flips = flips_for(deck.size());
    deck.cycles_within(flips).longest() > flips
}

pub fn deal(origin: DeckOrigin, students: usize, random: &mut Random) -> Deck {
    let cards = cards_for(students);
    let flips = flips_for(cards);
    loop {
        let mut values: Vec<i64> = (0..cards as i64).collect();
        random.shuffle(&mut values);
        let deck = Deck::new(values).expect("a shuffle has each card once");
        let longest = deck.cycles_within(flips).longest();
        let suits = match origin {
            DeckOrigin::Shuffled => true,
            DeckOrigin::ChosenToLose => {
                longest > flips && (6 * cards..=8 * cards).contains(&(10 * longest))
            }
            DeckOrigin::ChosenToWin => longest <= flips && 3 * longest >= cards,
        };
        if suits {
            return deck;
        }
    }
}
