//! The record is `name=value` pairs, encoded as in a query string.
//!
//! Any text reads as some pairs, and a value that makes no sense means its default.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored(Vec<(String, String)>);

impl Stored {
    pub fn parse(text: &str) -> Self {
        Self(
            form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
        )
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(known, _)| known == name)
            .map(|(_, value)| value.as_str())
    }

    /// `None` removes the pair.
    pub fn set(&mut self, name: &str, value: Option<impl ToString>) {
        self.0.retain(|(known, _)| known != name);
        if let Some(value) = value {
            self.0.push((name.to_owned(), value.to_string()));
        }
    }

    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.get(name)?).ok()
    }

    pub fn set_json(&mut self, name: &str, value: Option<&impl Serialize>) {
        let json = |value| serde_json::to_string(value).expect("what is stored is plain data");
        self.set(name, value.map(json));
    }

    /// A list has spaces between its items.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).unwrap_or("").split_whitespace()
    }

    /// An empty list is left out.
    pub fn set_list(&mut self, name: &str, items: Vec<String>) {
        self.set(name, (!items.is_empty()).then(|| items.join(" ")));
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut serializer = form_urlencoded::Serializer::new(String::new());
        f.write_str(&serializer.extend_pairs(&self.0).finish())
    }
}
