//! A class that nobody has named goes by its code.

use crate::formats::class::ClassSummary;
use crate::web::ui::{Words, say};
use yew::AttrValue;

pub fn class_name(words: Words, class: &ClassSummary) -> AttrValue {
    match class.name.as_str() {
        "" => say!(words, "join-room", room = class.room.to_string()),
        name => name.to_owned().into(),
    }
}
