//! The keys of a link to the table.

use super::{LinkError, Reader, Writer, moves, query};
use crate::trick::formats::{excerpt, joined};
use crate::trick::{Card, Deck, FULL_PACK, Game, Players, ROW_SIZES, Rules, Seat, Setup, Strategy, draw_target};
use std::num::IntErrorKind;
use std::rc::Rc;

const GAME_KEYS: [&str; 12] =
    ["cards", "swaps", "flips", "seed", "deck", "target", "first", "second", "strategy", "key", "moves", "step"];
const SEATS: &[(&str, Seat)] = &[("solver", Seat::Solver), ("you", Seat::You), ("program", Seat::Program)];

/// A game, and the step of it that is on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub game: Rc<Game>,
    pub step: usize,
}

impl Moment {
    pub fn start(game: Game) -> Self {
        Self { game: Rc::new(game), step: 0 }
    }

    /// The moment that a link's keys describe: the shortest way to set up a test.
    #[cfg(test)]
    pub fn linked(keys: &str) -> Self {
        read(&Reader::new(keys), 0).unwrap().unwrap()
    }
}

pub fn read(keys: &Reader, fresh_seed: u64) -> Result<Option<Moment>, LinkError> {
    if !GAME_KEYS.iter().any(|key| keys.has(key)) {
        return Ok(None);
    }
    let players = Players {
        first: keys.choice("first", SEATS)?.unwrap_or_default(),
        second: keys.choice("second", SEATS)?.unwrap_or_default(),
        strategy: keys.choice("strategy", Strategy::NAMES)?.unwrap_or_default(),
        key: keys.number("key", i64::MIN..=i64::MAX)?.unwrap_or(0),
    };
    let setup = read_setup(keys, fresh_seed)?.with_players(players);
    let game = Game::new(setup, &moves::read(keys.text("moves")?.unwrap_or(""))?);
    let step = read_step(keys)?.min(game.last_step());
    Ok(Some(Moment { game: Rc::new(game), step }))
}

fn read_setup(keys: &Reader, fresh_seed: u64) -> Result<Setup, LinkError> {
    let deck = keys.text("deck")?.map(read_deck).transpose()?;
    let cards = match (keys.number("cards", ROW_SIZES)?, deck.as_ref().map(Deck::size)) {
        (Some(cards), Some(size)) if cards != size => return Err(LinkError::Contradiction("cards", "deck")),
        (cards, size) => cards.or(size).unwrap_or(FULL_PACK),
    };
    let rules = read_rules(keys, cards)?;
    let setup = match (keys.number("seed", 0..=u64::MAX)?, deck) {
        (Some(seed), Some(deck)) if *Setup::seeded(rules, seed).deck() != deck => {
            return Err(LinkError::Contradiction("seed", "deck"));
        }
        (None, Some(deck)) => {
            Setup::fitted(deck, rules.swaps(), rules.flips()).with_target(draw_target(cards, fresh_seed))
        }
        (seed, _) => Setup::seeded(rules, seed.unwrap_or(fresh_seed)),
    };
    Ok(match keys.number("target", 0..=cards as u16 - 1)? {
        Some(value) => setup.with_target(Card::new(value)),
        None => setup,
    })
}

pub fn read_rules(keys: &Reader, cards: usize) -> Result<Rules, LinkError> {
    let usual = Rules::usual(cards);
    let swaps = keys.number("swaps", 0..=cards)?.unwrap_or(usual.swaps());
    let flips = keys.number("flips", 1..=cards)?.unwrap_or(usual.flips());
    Ok(Rules::nearest(cards, swaps, flips))
}

fn read_deck(list: &str) -> Result<Deck, LinkError> {
    let read_value = |item: &str| item.parse().map_err(|_| LinkError::NotACard(excerpt(item)));
    let values = query::items(list).map(read_value).collect::<Result<Vec<i64>, _>>()?;
    if !ROW_SIZES.contains(&values.len()) {
        return Err(LinkError::DeckSize(values.len()));
    }
    Deck::new(values).map_err(LinkError::Deck)
}

fn read_step(keys: &Reader) -> Result<usize, LinkError> {
    let Some(value) = keys.text("step")? else { return Ok(0) };
    match value.parse::<usize>() {
        Ok(step) => Ok(step),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow || value.eq_ignore_ascii_case("end") => Ok(usize::MAX),
        Err(_) => {
            Err(LinkError::NotAChoice { key: "step", value: excerpt(value), choices: "0, 1, 2, …, end".into() })
        }
    }
}

pub fn write(Moment { game, step }: &Moment, with_target: bool) -> Writer {
    let mut keys = Writer::new("table");
    let setup = game.setup();
    let (rules, players) = (setup.rules(), setup.players());
    write_rules(&mut keys, rules);
    match setup.seed() {
        Some(seed) => keys.value("seed", seed),
        None => keys.value("deck", joined(setup.deck().cards(), ",")),
    }
    if with_target {
        keys.value("target", setup.target());
    }
    keys.choice("first", SEATS, Some(players.first));
    keys.choice("second", SEATS, Some(players.second));
    keys.choice("strategy", Strategy::NAMES, Some(players.strategy));
    keys.value("key", players.key);
    let recorded = game.recorded_moves();
    if !recorded.is_empty() {
        keys.value("moves", moves::write(&recorded));
    }
    keys.value("step", step);
    keys
}

pub fn write_rules(keys: &mut Writer, rules: Rules) {
    keys.value("cards", rules.cards());
    keys.value("swaps", rules.swaps());
    keys.value("flips", rules.flips());
}
