use super::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestResult {
    pub stars: usize,
    pub hints: usize,
}

impl BestResult {
    pub fn beats(self, other: Self) -> bool {
        self.stars > other.stars || (self.stars == other.stars && self.hints < other.hints)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestResults(Vec<(Level, BestResult)>);

impl BestResults {
    pub fn best(&self, level: Level) -> Option<BestResult> {
        self.0
            .iter()
            .find(|&&(known, _)| known == level)
            .map(|&(_, record)| record)
    }

    /// A win is kept if it has more stars than the best so far, or as many stars and fewer hints.
    pub fn offer(&mut self, level: Level, record: BestResult) {
        if record.stars > 0 && self.best(level).is_none_or(|best| record.beats(best)) {
            self.0.retain(|&(known, _)| known != level);
            self.0.push((level, record));
        }
    }
}
