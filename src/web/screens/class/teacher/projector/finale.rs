//! The finale sets this class's three chances side by side, over its vote.

use super::bars::vote_bars;
use crate::activity::class::{Finale, flips_for};
use crate::text::odds::{count, percent, power_of_ten};
use crate::text::{Message, message};
use crate::trick::{Chance, Rules};
use crate::web::browser::numbers::in_words;
use crate::web::ui::{Words, say};
use std::ops::Range;
use yew::prelude::*;

/// A smaller number is clearer in digits, and languages have no everyday word for a larger one.
const IN_WORDS: Range<f64> = 1e6..1e15;

pub fn finale(words: Words, finale: Finale, step: usize) -> Html {
    let Finale {
        cards,
        hunters,
        votes,
    } = finale;
    let flips = flips_for(cards);
    let odds_of_guessing = (cards as f64 / flips as f64).powi(hunters as i32);
    let following = Chance::of(Rules::nearest(cards, 0, flips)).share();
    let ways = [
        (
            message!("finale-guessing"),
            message!(
                "finale-one-in",
                odds = large_number(words, odds_of_guessing)
            ),
            message!("finale-guessing-why", flips, cards, hunters),
        ),
        (
            message!("finale-following"),
            message!(
                "finale-about-one-in",
                odds = following.recip().round() as usize
            ),
            message!(
                "finale-following-why",
                chance = percent(following, 1),
                flips
            ),
        ),
        (
            message!("finale-swap"),
            message!("finale-always"),
            message!("finale-swap-why", flips),
        ),
    ];
    html! {
        <div class="finale">
            <ol>
                for (index, (way, chance, why)) in ways.into_iter().enumerate() {
                    <li class={classes!((index < step).then_some("is-revealed"))}>
                        <h3>{words.say(way)}</h3>
                        if index < step {
                            <b>{words.say(chance)}</b>
                            <p>{words.say(why)}</p>
                        } else {
                            <span aria-hidden="true">{"?"}</span>
                        }
                    </li>
                }
            </ol>
            if votes.iter().any(|&own| own > 0) {
                <h3>{say!(words, "finale-vote")}</h3>
                {vote_bars(words, Some(votes))}
            }
        </div>
    }
}

fn large_number(words: Words, number: f64) -> Message {
    if number < IN_WORDS.start {
        count(number.round() as u64)
    } else if IN_WORDS.contains(&number) {
        message!("count", number = in_words(number, words.language()))
    } else {
        power_of_ten(number)
    }
}
