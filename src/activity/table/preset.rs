//! The deck dialog offers these games, each of which makes one point.

use crate::trick::{Card, Deck, DeckOrder, Rules, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Sample,
    OneSwap,
    OneCycle,
    Reversed,
    FullSort,
    Prisoners,
    EightCards,
}

impl Preset {
    pub const ALL: [Self; 7] = [
        Self::EightCards,
        Self::OneSwap,
        Self::OneCycle,
        Self::Reversed,
        Self::FullSort,
        Self::Prisoners,
        Self::Sample,
    ];

    pub fn rules(self) -> Rules {
        match self {
            Self::Sample => Rules::nearest(52, 1, 51),
            Self::OneSwap => Rules::nearest(52, 1, 26),
            Self::OneCycle | Self::Reversed => Rules::nearest(52, 3, 13),
            Self::FullSort => Rules::nearest(52, 51, 1),
            Self::Prisoners => Rules::nearest(100, 0, 50),
            Self::EightCards => Rules::nearest(8, 1, 4),
        }
    }

    pub fn setup(self, fresh_seed: u64) -> Setup {
        let rules = self.rules();
        let shuffled = Setup::seeded(rules, fresh_seed);
        let stacked = |stacking, target| {
            Setup::fitted(Deck::stacked(stacking), rules.swaps(), rules.flips()).with_target(target)
        };
        match self {
            Self::Sample => stacked(DeckOrder::Sorted, Card::new(1)),
            Self::OneCycle => stacked(DeckOrder::OneCycle, shuffled.target()),
            Self::Reversed => stacked(DeckOrder::Reversed, shuffled.target()),
            Self::FullSort | Self::Prisoners => shuffled,
            // These two games are about their one swap, so the deck has to need it.
            Self::OneSwap | Self::EightCards => {
                Setup::first_needing(rules, fresh_seed, |need| need > 0)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::input;
    use crate::trick::{Game, Outcome};

    #[test]
    fn each_shows_what_it_is_named_for() {
        let swaps = |preset: Preset, seed| {
            let game = Game::new(preset.setup(seed), &[]);
            assert_eq!(game.outcome(), Some(Outcome::Won));
            game.swap_count()
        };
        for seed in 0..20 {
            let presets = [
                Preset::EightCards,
                Preset::OneSwap,
                Preset::OneCycle,
                Preset::Reversed,
                Preset::Sample,
            ];
            assert_eq!(presets.map(|preset| swaps(preset, seed)), [1, 1, 3, 0, 0]);
            assert_eq!(
                swaps(Preset::FullSort, seed),
                52 - Preset::FullSort.setup(seed).deck().cycles().len()
            );
        }
    }

    #[test]
    fn each_copies_out_as_text_that_reads_back() {
        assert_eq!(
            input::write(&Preset::Sample.setup(0)),
            include_str!("../../../examples/sample.txt")
        );
        for setup in Preset::ALL.map(|preset| preset.setup(1)) {
            let reading = input::read(&input::write(&setup)).unwrap();
            assert_eq!(reading.deck, *setup.deck());
            assert_eq!(
                reading.task,
                (setup.rules().cards() == 52).then_some((setup.rules(), setup.target()))
            );
        }
    }
}
