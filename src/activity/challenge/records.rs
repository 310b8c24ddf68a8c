use super::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub stars: usize,
    pub hints: usize,
}

impl Record {
    pub fn beats(self, other: Self) -> bool {
        self.stars > other.stars || (self.stars == other.stars && self.hints < other.hints)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<(Level, Record)>);

impl Records {
    pub fn best(&self, level: Level) -> Option<Record> {
        self.0
            .iter()
            .find(|&&(known, _)| known == level)
            .map(|&(_, record)| record)
    }

    /// Keeps a win with more stars than the best so far, or as many stars and fewer hints.
    pub fn offer(&mut self, level: Level, record: Record) {
        if record.stars > 0 && self.best(level).is_none_or(|best| record.beats(best)) {
            self.0.retain(|&(known, _)| known != level);
            self.0.push((level, record));
        }
    }
}
