//! The best result on each level.

use crate::trick::challenge::{Kind, Level};
use crate::web::saved::Saved;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub stars: usize,
    pub hints: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<(Level, Record)>);

impl Records {
    pub fn read(saved: &Saved) -> Self {
        let read = |(name, level): (String, Level)| {
            let (stars, hints) = saved.get(&name)?.split_once('-')?;
            let stars = stars.parse().ok().filter(|stars| (1..=3).contains(stars))?;
            Some((level, Record { stars, hints: hints.parse().ok()? }))
        };
        Self(names().filter_map(read).collect())
    }

    pub fn write(&self, saved: &mut Saved) {
        for (name, level) in names() {
            saved.set(&name, self.best(level).map(|Record { stars, hints }| format!("{stars}-{hints}")).as_deref());
        }
    }

    pub fn best(&self, level: Level) -> Option<Record> {
        self.0.iter().find(|&&(known, _)| known == level).map(|&(_, record)| record)
    }

    /// Keeps a win with more stars than the best so far, or as many stars and fewer hints.
    pub fn offer(&mut self, level: Level, record: Record) {
        let is_better = |best: Record| (record.stars, best.hints) > (best.stars, record.hints);
        if record.stars > 0 && self.best(level).is_none_or(is_better) {
            self.0.retain(|&(known, _)| known != level);
            self.0.push((level, record));
        }
    }
}

fn names() -> impl Iterator<Item = (String, Level)> {
    let of_kind =
        |&(name, kind)| Level::all(kind).map(move |level| (format!("best.{name}.{}", level.index + 1), level));
    Kind::NAMES.iter().flat_map(of_kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_better_win_replaces_a_record() {
        let (level, mut records) = (Level { kind: Kind::Stump, index: 2 }, Records::default());
        for (offered, kept) in [((0, 0), None), ((2, 3), Some((2, 3))), ((1, 0), Some((2, 3))), ((2, 1), Some((2, 1)))]
        {
            records.offer(level, Record { stars: offered.0, hints: offered.1 });
            assert_eq!(records.best(level).map(|best| (best.stars, best.hints)), kept);
        }
    }

    #[test]
    fn a_damaged_record_costs_only_itself() {
        let records = Records::read(&Saved::parse("best.find.1=9-0&best.find.2=x&best.find.3=3-0"));
        assert_eq!(records.0, [(Level { kind: Kind::Find, index: 2 }, Record { stars: 3, hints: 0 })]);
    }
}
