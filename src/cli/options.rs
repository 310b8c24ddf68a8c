use crate::formats::link::PUBLIC_ADDRESS;
use crate::text::{Message, message};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::error::Error;

/// Links open the hosted page, or else the one that `trunk serve` shows.
pub const LINK_BASE: &str = match PUBLIC_ADDRESS {
    Some(address) => address,
    None => "http://127.0.0.1:8080/",
};

pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(choices.iter().copied().map(name));
    names.try_map(move |given| {
        choices
            .iter()
            .copied()
            .find(|&choice| name(choice) == given)
            .ok_or("unknown")
    })
}

pub fn refused(error: impl Error) -> Message {
    message!("cli-refused", cause = error.to_string())
}
