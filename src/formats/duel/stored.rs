//! A person's duels and their best results in them are stored under these names.

use crate::activity::duel::{DuelLevel, DuelRecords, DuelTranscript, Prize, SavedGames};
use crate::formats::challenge::{read_record, write_record};
use crate::formats::date::read_date;
use crate::formats::link::Link;
use crate::formats::stored::Stored;

const UNFINISHED: &str = "duels";
const OVER: &str = "duels.over";
const DAYS: &str = "days";
pub const STORED_LISTS: [&str; 3] = [UNFINISHED, OVER, DAYS];

impl Stored {
    pub fn saved_games(&self) -> SavedGames {
        let read = |link| DuelTranscript::from_link(&Link::parse(link).ok()?);
        SavedGames {
            unfinished: self.list(UNFINISHED).filter_map(read).collect(),
            over: self.list(OVER).filter_map(read).collect(),
        }
    }

    pub fn set_saved_games(&mut self, saved_games: &SavedGames) {
        let link = DuelTranscript::href;
        self.set_list(
            UNFINISHED,
            saved_games.unfinished.iter().map(link).collect(),
        );
        self.set_list(OVER, saved_games.over.iter().map(link).collect());
    }

    pub fn duel_records(&self) -> DuelRecords {
        let of_level = |level| {
            let record = read_record(self.get(&level_name(level))?)?;
            Some((Prize::Level(level), record))
        };
        let of_day = |item: &str| {
            let (date, record) = item.split_once(':')?;
            Some((Prize::Day(read_date(date)?), read_record(record)?))
        };
        let levels = DuelLevel::ALL.into_iter().filter_map(of_level);
        let mut records = DuelRecords::default();
        for (prize, record) in levels.chain(self.list(DAYS).filter_map(of_day)) {
            records.offer(prize, record);
        }
        records
    }

    pub fn set_duel_records(&mut self, records: &DuelRecords) {
        let mut days = Vec::new();
        for (prize, record) in records.iter() {
            match prize {
                Prize::Level(level) => self.set(&level_name(level), Some(write_record(record))),
                Prize::Day(date) => days.push(format!("{date}:{}", write_record(record))),
            }
        }
        self.set_list(DAYS, days);
    }
}

fn level_name(level: DuelLevel) -> String {
    format!("best.duel.{}", level.number())
}
