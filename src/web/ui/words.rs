use crate::text::{Catalogue, Message};
use yew::prelude::*;

/// `Words` is the page's catalogue, with its results ready for `html!`.
#[derive(Clone, Copy, PartialEq)]
pub struct Words(pub Catalogue);

impl Words {
    pub fn say(self, message: impl Into<Message>) -> AttrValue {
        self.0.say(&message.into()).into()
    }

    /// The language is given as its tag, such as `en`.
    pub fn language(self) -> &'static str {
        self.0.language().tag
    }

    pub fn say_all(self, sentences: &[Message]) -> AttrValue {
        self.0.say_all(sentences).into()
    }
}

#[hook]
pub fn use_words() -> Words {
    use_context().expect("the app provides the words")
}

/// A message is put into the page's language with `say!(words, "id", cards = 52)`.
macro_rules! say {
    ($words:expr, $($message:tt)+) => {
        $words.say($crate::text::message!($($message)+))
    };
}
pub(crate) use say;
