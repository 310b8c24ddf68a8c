//! What is stored in the browser: `name=value` pairs, encoded as in a query string.
//!
//! Any text reads as some pairs, and a value that makes no sense means its default. Only pairs
//! that this page changed are written, so another tab's or a newer release's are left as they are.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved(Vec<(String, String)>);

impl Saved {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// `None` removes the pair.
    pub fn set(&mut self, name: &str, value: Option<&str>) {
        self.0.retain(|(known, _)| known != name);
        self.0.extend(value.map(|value| (name.to_owned(), value.to_owned())));
    }

    /// The text to store in place of `stored`, now that `before` has become this.
    pub fn merged_into(&self, stored: &str, before: &Self) -> String {
        let mut merged = Self::parse(stored);
        for (name, _) in self.0.iter().chain(&before.0) {
            if self.get(name) != before.get(name) {
                merged.set(name, self.get(name));
            }
        }
        form_urlencoded::Serializer::new(String::new()).extend_pairs(merged.0).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changed_is_written() {
        let (before, after) = (Saved::parse("rings=on&speed=2&cards=faces"), Saved::parse("rings=off&speed=2"));
        let stored = "rings=on&speed=4&cards=faces&from-the-future=a%26b";
        assert_eq!(after.merged_into(stored, &before), "speed=4&from-the-future=a%26b&rings=off");
    }
}
