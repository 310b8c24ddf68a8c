//! One tab's changes are merged into a record that other tabs write too.
//!
//! Only the changed pairs are written, so another tab's or a newer release's are left as they are.

use crate::formats::play::{self, is_worse_result};
use crate::formats::stored::Stored;
use crate::formats::{class, homework};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(Vec<Change>);

/// A value of `None` is a pair that isn't there.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Change {
    name: String,
    before: Option<String>,
    after: Option<String>,
}

impl Changes {
    pub fn between(before: &Stored, after: &Stored) -> Self {
        let removed = before.names().filter(|name| after.get(name).is_none());
        let change = |name: &str| Change {
            name: name.to_owned(),
            before: before.get(name).map(str::to_owned),
            after: after.get(name).map(str::to_owned),
        };
        let changed = removed
            .chain(after.names())
            .filter(|name| before.get(name) != after.get(name));
        Self(changed.map(change).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, later: Self) {
        for change in later.0 {
            match self.0.iter_mut().find(|known| known.name == change.name) {
                Some(known) => known.after = change.after,
                None => self.0.push(change),
            }
        }
    }

    pub fn merge_into(&self, stored: &mut Stored) {
        for change in &self.0 {
            change.merge_into(stored);
        }
    }
}

impl Change {
    /// A change replaces what is there, except that a best result only rises, and a list keeps the items
    /// that others have added.
    fn merge_into(&self, stored: &mut Stored) {
        let name = self.name.as_str();
        let before = self.before.as_deref().unwrap_or("");
        let after = self.after.as_deref().unwrap_or("");
        let lists = [
            &play::STORED_LISTS[..],
            &class::STORED_LISTS,
            &homework::STORED_LISTS,
        ];
        if lists.iter().any(|lists| lists.contains(&name)) {
            let known: Vec<_> = before.split(' ').chain(after.split(' ')).collect();
            let theirs = stored.list(name).filter(|item| !known.contains(item));
            let merged: Vec<_> = theirs
                .chain(after.split_whitespace())
                .map(String::from)
                .collect();
            stored.set_list(name, merged);
        } else if !is_worse_result(name, after, stored.get(name).unwrap_or("")) {
            stored.set(name, self.after.as_ref());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(before: &str, after: &str, stored: &str) -> String {
        let mut stored = Stored::parse(stored);
        Changes::between(&Stored::parse(before), &Stored::parse(after)).merge_into(&mut stored);
        stored.to_string()
    }

    #[test]
    fn only_what_changed_is_written() {
        let stored = "rings=on&speed=4&faces=true&from-the-future=a%26b";
        assert_eq!(
            merged("rings=on&speed=2&faces=true", "rings=off&speed=2", stored),
            "speed=4&from-the-future=a%26b&rings=off"
        );
    }

    #[test]
    fn a_list_loses_only_the_items_that_this_tab_took_out() {
        assert_eq!(merged("days=a+b", "days=b+c", "days=a+b+x"), "days=x+b+c");
    }

    #[test]
    fn a_best_result_only_rises_until_it_is_forgotten() {
        let best = |before, after| merged(before, after, "best.find.1=2-1");
        assert_eq!(best("", "best.find.1=1-0"), "best.find.1=2-1");
        assert_eq!(best("", "best.find.1=2-0"), "best.find.1=2-0");
        assert_eq!(best("best.find.1=2-1", ""), "");
    }
}
