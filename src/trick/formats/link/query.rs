//! The `key=value` pairs of a link, with errors that name their key.

use super::LinkError;
use crate::trick::formats::excerpt;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

pub struct Reader(Vec<(String, String)>);

impl Reader {
    pub fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes())
            .map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim().to_owned()))
            .filter(|(_, value)| !value.is_empty());
        Self(pairs.collect())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| name == key)
    }

    pub fn text(&self, key: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|(_, value)| value.as_str());
        let first = values.next();
        if values.any(|value| Some(value) != first) { Err(LinkError::Repeated(key)) } else { Ok(first) }
    }

    pub fn number<T>(&self, key: &'static str, range: RangeInclusive<T>) -> Result<Option<T>, LinkError>
    where
        T: TryFrom<i128> + TryInto<i128> + Copy,
    {
        let Some(value) = self.text(key)? else { return Ok(None) };
        let widen = |bound: &T| (*bound).try_into().unwrap_or(i128::MAX);
        let (least, most) = (widen(range.start()), widen(range.end()));
        let number = value.parse().ok().filter(|number| (least..=most).contains(number));
        let number = number.and_then(|number| T::try_from(number).ok());
        number.map(Some).ok_or_else(|| LinkError::NotInRange { key, value: excerpt(value), least, most })
    }

    pub fn choice<T: Copy>(&self, key: &'static str, names: &[(&str, T)]) -> Result<Option<T>, LinkError> {
        let words: Vec<&str> = names.iter().map(|&(name, _)| name).collect();
        Ok(self.index(key, &words)?.map(|index| names[index].1))
    }

    pub fn word<'a>(&self, key: &'static str, words: &[&'a str]) -> Result<Option<&'a str>, LinkError> {
        Ok(self.index(key, words)?.map(|index| words[index]))
    }

    pub fn index(&self, key: &'static str, words: &[&str]) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.text(key)? else { return Ok(None) };
        let index = words.iter().position(|word| word.eq_ignore_ascii_case(value));
        index.map(Some).ok_or_else(|| LinkError::NotAChoice { key, value: excerpt(value), choices: words.join(", ") })
    }
}

/// The items of a list such as `3,1,2`.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ']).filter(|item| !item.is_empty())
}

/// Values are numbers, our own names and commas, so nothing needs escaping and links stay readable.
pub struct Writer {
    fragment: String,
    separator: char,
}

impl Writer {
    pub fn new(page: &str) -> Self {
        Self::after(format!("#/{page}"))
    }

    pub fn after(fragment: String) -> Self {
        Self { separator: if fragment.contains('?') { '&' } else { '?' }, fragment }
    }

    pub fn value(&mut self, key: &str, value: impl Display) {
        write!(self.fragment, "{}{key}={value}", self.separator).expect("a string takes any text");
        self.separator = '&';
    }

    pub fn choice<T: PartialEq>(&mut self, key: &str, names: &[(&str, T)], choice: Option<T>) {
        self.word(key, names.iter().find(|(_, named)| Some(named) == choice.as_ref()).map(|&(name, _)| name));
    }

    pub fn word(&mut self, key: &str, word: Option<&str>) {
        word.into_iter().for_each(|word| self.value(key, word));
    }

    pub fn finish(self) -> String {
        self.fragment
    }
}
