//! A person's best results and attempts at the challenges are stored under these names.

use crate::activity::challenge::{
    BestResult, BestResults, CHALLENGES, Challenge, Level, SavedAttempt, SavedAttempts,
};
use crate::formats::link::Link;
use crate::formats::stored::Stored;

pub const UNFINISHED_ATTEMPTS: &str = "attempts";
const OVER: &str = "attempts.over";
pub const STORED_LISTS: [&str; 2] = [UNFINISHED_ATTEMPTS, OVER];

impl Stored {
    pub fn records(&self) -> BestResults {
        let mut records = BestResults::default();
        for level in all_levels() {
            if let Some(record) = self.get(&record_name(level)).and_then(read_record) {
                records.offer(level, record);
            }
        }
        records
    }

    pub fn set_records(&mut self, records: &BestResults) {
        for level in all_levels() {
            self.set(&record_name(level), records.best(level).map(write_record));
        }
    }

    pub fn attempts(&self) -> SavedAttempts {
        SavedAttempts {
            unfinished: self
                .list(UNFINISHED_ATTEMPTS)
                .filter_map(read_transcript)
                .collect(),
            over: self.list(OVER).filter_map(read_transcript).collect(),
        }
    }

    pub fn set_attempts(&mut self, attempts: &SavedAttempts) {
        self.set_list(
            UNFINISHED_ATTEMPTS,
            attempts.unfinished.iter().map(SavedAttempt::href).collect(),
        );
        self.set_list(OVER, attempts.over.iter().map(SavedAttempt::href).collect());
    }
}

/// Only a name that starts with `best.` holds a result that can be worse than another.
pub fn is_worse_result(name: &str, ours: &str, theirs: &str) -> bool {
    match (read_record(ours), read_record(theirs)) {
        (Some(ours), Some(theirs)) => name.starts_with("best.") && theirs.beats(ours),
        _ => false,
    }
}

fn read_transcript(link: &str) -> Option<SavedAttempt> {
    SavedAttempt::from_link(&Link::parse(link).ok()?)
}

fn all_levels() -> impl Iterator<Item = Level> {
    CHALLENGES.iter().flat_map(Challenge::levels)
}

fn record_name(level: Level) -> String {
    format!("best.{}.{}", level.challenge.name, level.number())
}

pub fn write_record(BestResult { stars, hints }: BestResult) -> String {
    format!("{stars}-{hints}")
}

pub fn read_record(value: &str) -> Option<BestResult> {
    let (stars, hints) = value.split_once('-')?;
    let stars = stars.parse().ok().filter(|stars| (1..=3).contains(stars))?;
    Some(BestResult {
        stars,
        hints: hints.parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_record_costs_only_itself() {
        let records = Stored::parse("best.find.1=9-0&best.find.2=x&best.find.3=3-0").records();
        let mut rewritten = Stored::default();
        rewritten.set_records(&records);
        assert_eq!(rewritten, Stored::parse("best.find.3=3-0"));
    }
}
