//! A query is the `key=value` pairs of a link. Its errors name their key.

use super::LinkError;
use super::mail::without_punctuation;
use crate::activity::challenge::MOST_ACTS;
use crate::formats::quoting::{excerpt, joined};
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// The longest list in any link is the moves of an attempt.
pub const MOST_ITEMS: usize = MOST_ACTS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        let pairs = raw_pairs(text).filter_map(|(key, value)| {
            let value = value.filter(|value| !value.is_empty())?;
            match without_punctuation(&value) {
                // The value stays, to be reported, since dropping it would open another game.
                "" => Some((key, value)),
                bare => Some((key, bare.to_owned())),
            }
        });
        Self(pairs.collect())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| name == key)
    }

    pub fn text(&self, key: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values = self
            .0
            .iter()
            .filter(|(name, _)| name == key)
            .map(|(_, value)| value.as_str());
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            Err(LinkError::Repeated(key))
        } else {
            Ok(first)
        }
    }

    /// A list is written as `3,1,2`. An absent list has no items.
    pub fn items(&self, key: &'static str) -> Result<impl Iterator<Item = &str>, LinkError> {
        let list = self.text(key)?.unwrap_or("");
        let items = list.split([',', ' ']).filter(|item| !item.is_empty());
        match items.clone().count() {
            count if count > MOST_ITEMS => Err(LinkError::TooManyItems { key, count }),
            _ => Ok(items),
        }
    }

    pub fn number<T>(
        &self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, LinkError>
    where
        T: TryFrom<i128> + TryInto<i128> + PartialOrd + Copy,
    {
        let Some(value) = self.text(key)? else {
            return Ok(None);
        };
        let number = value
            .parse::<i128>()
            .ok()
            .and_then(|number| T::try_from(number).ok());
        let widen = |bound: T| bound.try_into().unwrap_or(i128::MAX);
        match number {
            Some(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(LinkError::NotInRange {
                key,
                value: excerpt(value),
                least: widen(*range.start()),
                most: widen(*range.end()),
            }),
        }
    }

    pub fn seed(&self) -> Result<Option<u64>, LinkError> {
        self.number("seed", 0..=u64::MAX)
    }

    /// The key's value may be a choice's `name` in upper or lower case.
    pub fn choice<T: Copy>(
        &self,
        key: &'static str,
        choices: impl IntoIterator<Item = T> + Clone,
        name: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.text(key)? else {
            return Ok(None);
        };
        let is_named = |&choice: &T| name(choice).eq_ignore_ascii_case(value);
        match choices.clone().into_iter().find(is_named) {
            Some(choice) => Ok(Some(choice)),
            None => Err(LinkError::NotAChoice {
                key,
                value: excerpt(value),
                choices: joined(choices.into_iter().map(name), ", "),
            }),
        }
    }

    pub fn switch(&self, key: &'static str) -> Result<Option<bool>, LinkError> {
        self.choice(key, [true, false], switch_name)
    }

    pub fn add(&mut self, key: &str, value: impl Display) {
        self.0.push((key.to_owned(), value.to_string()));
    }

    pub fn add_some(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(key, value);
        }
    }

    pub fn add_switch(&mut self, key: &str, is_on: Option<bool>) {
        self.add_some(key, is_on.map(switch_name));
    }

    /// An empty list is left out.
    pub fn add_items(&mut self, key: &str, items: impl IntoIterator<Item = impl ToString>) {
        let list = joined(items, ",");
        if !list.is_empty() {
            self.add(key, list);
        }
    }
}

/// A key has a value only if it has an `=`. A tracker may add keys after a second `?`.
pub(super) fn raw_pairs(text: &str) -> impl Iterator<Item = (String, Option<String>)> {
    text.split(['&', '?']).filter_map(|pair| {
        let (key, value) = form_urlencoded::parse(pair.as_bytes()).next()?;
        // Mail may have broken the line anywhere, and a broken key would be ignored as unknown.
        let key: String = key.split_whitespace().collect();
        let value = pair.contains('=').then(|| value.trim().to_owned());
        Some((key.to_ascii_lowercase(), value))
    })
}

fn switch_name(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// We write only numbers, our own names and commas, so nothing is escaped and links stay readable.
impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.0.iter().enumerate() {
            let separator = if index == 0 { '?' } else { '&' };
            write!(f, "{separator}{key}={value}")?;
        }
        Ok(())
    }
}
