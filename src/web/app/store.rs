//! Several tabs share one record, so each write reads it first and merges its changes into that.

use crate::formats::saved::{Changes, Saved, migrate};
use crate::formats::stored::Stored;

/// An entry keeps a record's text. It may be blocked or full.
pub trait StorageEntry {
    fn read(&self) -> String;

    /// The result says whether the text was stored.
    fn write(&self, text: &str) -> bool;
}

pub struct Store<E> {
    entry: E,
    /// This tab last read or wrote this text.
    text: String,
    /// A change that was refused counts as made, and is tried again with the next.
    unsaved: Changes,
}

/// Another tab has written, or the browser has refused a write, or has stopped refusing.
pub struct StorageNews {
    pub saved: Saved,
    /// While there are unsaved changes, the entry still holds what was last written.
    pub last_written: Option<Saved>,
}

impl<E: StorageEntry> Store<E> {
    pub fn open(entry: E) -> Self {
        Self {
            text: entry.read(),
            entry,
            unsaved: Changes::default(),
        }
    }

    pub fn record(&self) -> Stored {
        let mut record = self.record_in_entry();
        self.unsaved.merge_into(&mut record);
        record
    }

    pub fn refresh(&mut self) -> Option<StorageNews> {
        self.read_again().then(|| self.news())
    }

    pub fn save(&mut self, changes: Changes) -> Option<StorageNews> {
        let has_other_tab_written = self.read_again();
        let was_refused_before = !self.unsaved.is_empty();
        self.unsaved.add(changes);
        let text = self.record().to_string();
        let is_stored = self.entry.write(&text);
        if is_stored {
            self.text = text;
            self.unsaved = Changes::default();
        }
        (has_other_tab_written || was_refused_before || !is_stored).then(|| self.news())
    }

    /// The result says whether the text has changed.
    fn read_again(&mut self) -> bool {
        let earlier = std::mem::replace(&mut self.text, self.entry.read());
        earlier != self.text
    }

    fn record_in_entry(&self) -> Stored {
        migrate(Stored::parse(&self.text))
    }

    fn news(&self) -> StorageNews {
        let has_unsaved = !self.unsaved.is_empty();
        StorageNews {
            saved: Saved::read(&self.record()),
            last_written: has_unsaved.then(|| Saved::read(&self.record_in_entry())),
        }
    }
}
