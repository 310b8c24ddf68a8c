//! The 100 prisoners open their drawers twice: once guessing, and once following the cycles.

use crate::trick::{Card, Cycles, Deck, Position, Random, Stream};

pub const PRISONERS: usize = 100;
/// Each prisoner may open this many drawers.
pub const OPENINGS: usize = 50;

/// Two groups of prisoners search the same shuffle of the drawers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prison {
    pub guessers: PrisonerGroup,
    pub followers: PrisonerGroup,
    deck: Deck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrisonerGroup(Vec<PrisonerHunt>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrisonerHunt {
    opened: Vec<Position>,
    /// The last drawer opened held the prisoner's own number.
    is_found: bool,
}

impl Prison {
    /// Each seed has many shuffles, and `shuffle` picks one.
    pub fn new(seed: u64, shuffle: u64) -> Self {
        let mut random = Random::numbered(seed, Stream::Prisoners, shuffle);
        let mut drawers: Vec<Position> = Position::all(PRISONERS).collect();
        random.shuffle(&mut drawers);
        let deck = Deck::new(drawers.iter().map(|&drawer| drawer.into()))
            .expect("a shuffle has each number once");
        let guessers = PrisonerGroup::hunting(&deck, |_, opened| {
            // The drawers that this prisoner has opened are kept at the front.
            let count = opened.len();
            drawers.swap(count, count + random.below(PRISONERS - count));
            drawers[count]
        });
        let followers = PrisonerGroup::hunting(&deck, |own, opened| {
            opened.last().map_or(own, |&drawer| deck[drawer]).home()
        });
        Self {
            guessers,
            followers,
            deck,
        }
    }

    pub fn first(seed: u64, is_wanted: impl Fn(&Self) -> bool) -> Self {
        (0..)
            .map(|shuffle| Self::new(seed, shuffle))
            .find(is_wanted)
            .expect("the shuffles never run out")
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn cycles(&self) -> Cycles {
        self.deck.cycles_within(OPENINGS)
    }
}

impl PrisonerGroup {
    /// `choose` gets a prisoner's number and the drawers that they have opened, and picks the next.
    fn hunting(deck: &Deck, mut choose: impl FnMut(Card, &[Position]) -> Position) -> Self {
        let hunt = |own: Card| {
            let mut opened = Vec::with_capacity(OPENINGS);
            let mut is_found = false;
            while !is_found && opened.len() < OPENINGS {
                let drawer = choose(own, &opened);
                opened.push(drawer);
                is_found = deck[drawer] == own;
            }
            PrisonerHunt { opened, is_found }
        };
        Self(Card::all(PRISONERS).map(hunt).collect())
    }

    /// The hunts are in the order of the prisoners' numbers.
    pub fn hunts(&self) -> &[PrisonerHunt] {
        &self.0
    }

    pub fn found_within(&self, openings: usize) -> usize {
        let has_found = |hunt: &&PrisonerHunt| hunt.is_found_within(openings);
        self.0.iter().filter(has_found).count()
    }

    pub fn found(&self) -> usize {
        self.found_within(OPENINGS)
    }

    pub fn goes_free(&self) -> bool {
        self.found() == PRISONERS
    }
}

impl PrisonerHunt {
    pub fn is_found_within(&self, openings: usize) -> bool {
        self.is_found && self.opened.len() <= openings
    }

    /// A prisoner who has finished stays put.
    pub fn drawer_after(&self, openings: usize) -> Option<Position> {
        self.opened.iter().take(openings).next_back().copied()
    }
}

/// The histogram counts the shuffles by how many prisoners succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram([usize; PRISONERS + 1]);

impl Histogram {
    /// `successes` holds the number of prisoners who succeeded in each shuffle.
    pub fn of(successes: &[usize]) -> Self {
        let mut shuffles = [0; PRISONERS + 1];
        for &found in successes {
            shuffles[found] += 1;
        }
        Self(shuffles)
    }

    /// The index is the number of prisoners who succeeded.
    pub fn shuffles(&self) -> &[usize] {
        &self.0
    }

    pub fn times_free(&self) -> usize {
        self.0[PRISONERS]
    }

    /// The pair is the fewest and the most prisoners who succeeded in a lost shuffle.
    pub fn range_of_losses(&self) -> Option<(usize, usize)> {
        let losses = &self.0[..PRISONERS];
        let fewest = losses.iter().position(|&shuffles| shuffles > 0)?;
        let most = losses.iter().rposition(|&shuffles| shuffles > 0)?;
        Some((fewest, most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn everyone_opens_new_drawers_until_their_number_shows_or_fifty_are_open() {
        let prison = Prison::first(1, |prison| !prison.followers.goes_free());
        for room in [&prison.guessers, &prison.followers] {
            for (own, hunt) in Card::all(PRISONERS).zip(room.hunts()) {
                let opened = hunt.opened.len();
                let found_at = hunt
                    .opened
                    .iter()
                    .position(|&drawer| prison.deck[drawer] == own);
                assert_eq!(found_at, hunt.is_found.then_some(opened - 1));
                assert!(opened == OPENINGS || (hunt.is_found && opened < OPENINGS));
                assert_eq!(BTreeSet::from_iter(&hunt.opened).len(), opened);
                assert_eq!(hunt.drawer_after(OPENINGS), hunt.opened.last().copied());
            }
        }
    }

    #[test]
    fn the_followers_on_a_cycle_finish_together() {
        for shuffle in 0..20 {
            let prison = Prison::new(2, shuffle);
            for openings in 0..=OPENINGS {
                let out_of_reach = prison.deck.cycles_within(openings).out_of_reach();
                assert_eq!(
                    prison.followers.found_within(openings),
                    PRISONERS - out_of_reach
                );
            }
        }
    }

    #[test]
    fn guessers_make_a_bell_and_followers_all_succeed_or_most_fail() {
        let successes = |shuffle| {
            let prison = Prison::new(3, shuffle);
            (prison.guessers.found(), prison.followers.found())
        };
        let (guessers, followers): (Vec<usize>, Vec<usize>) = (0..2000).map(successes).unzip();
        // 100 fair coins have a mean of 50 and a variance of 25. Each margin is 4 standard errors.
        let mean = guessers.iter().sum::<usize>() as f64 / 2000.0;
        let squares: usize = guessers.iter().map(|found| found.abs_diff(50).pow(2)).sum();
        assert!((mean - 50.0).abs() < 0.45, "{mean}");
        assert!((squares as f64 / 2000.0 - 25.0).abs() < 3.2, "{squares}");
        assert_eq!(Histogram::of(&guessers).times_free(), 0);

        let followers = Histogram::of(&followers);
        assert!((followers.times_free() as f64 / 2000.0 - 0.3118).abs() < 0.042);
        assert_eq!(followers.range_of_losses(), Some((0, 49)));
    }
}
