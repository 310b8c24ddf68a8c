//! `build.rs` lists the languages that have a catalogue in `static/locales`.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The tag, such as `ko` or `zh-Hans`, is also the name of the catalogue's file.
    pub tag: &'static str,
    /// The name is what the language's speakers call it.
    pub name: &'static str,
}

/// English comes first in the list.
pub const LANGUAGES: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub const ENGLISH: Self = LANGUAGES[0];

    /// `tags` are the reader's languages, such as `ko-KR`, with the favourite first.
    pub fn best_for(tags: &[String]) -> Self {
        best_among(LANGUAGES, tags).unwrap_or(Self::ENGLISH)
    }
}

fn best_among(languages: &[Language], tags: &[String]) -> Option<Language> {
    let wanted = convert_vec_str_to_langids_lossy(tags);
    let offered = convert_vec_str_to_langids_lossy(languages.iter().map(|language| language.tag));
    let best =
        *negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Filtering).first()?;
    languages
        .iter()
        .copied()
        .find(|language| *best == language.tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_gets_the_first_of_their_languages_that_there_is_a_catalogue_for() {
        let languages = ["en", "ko", "pt-BR", "zh-Hans"].map(|tag| Language { tag, name: "" });
        let best = |tags: &[&str]| {
            let tags: Vec<String> = tags.iter().map(|&tag| tag.into()).collect();
            best_among(&languages, &tags).map(|language| language.tag)
        };
        assert_eq!(best(&["fr", "ko-KR", "en"]), Some("ko"));
        assert_eq!(best(&["en-GB", "ko"]), Some("en"));
        assert_eq!(best(&["pt-PT"]), Some("pt-BR"));
        assert_eq!(best(&["not a tag", "zh-CN"]), Some("zh-Hans"));
        assert_eq!([best(&["kok"]), best(&[])], [None, None]);
    }
}
