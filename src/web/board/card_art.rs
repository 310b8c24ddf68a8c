use super::suit::suit_path;
use crate::trick::{Face, Suit};
use yew::prelude::*;

/// A pip is 24 wide and high, so this view box holds three columns of up to four.
const FIELD: &str = "0 0 84 96";
const LEFT: u32 = 4;
const MIDDLE: u32 = 30;
const RIGHT: u32 = 56;

/// Each field is SVG path data for a part of a jack, queen or king.
struct Court {
    robe: &'static str,
    gold: &'static str,
    features: &'static str,
}

const JACK: Court = Court {
    robe: "M8 96q2-26 24-29l10 9 10-9q22 3 24 29zM20 31q-3-17 20-17 24 0 24 17z",
    gold: "M54 18Q58 2 76 2q-2 16-22 16zM21 30h42v6H21zM28 68l14 12 14-12 5 3-19 18-19-18z",
    features: "M27 36v12a15 17 0 0 0 30 0V36M35 46v1M49 46v1M38 56q4 2 8 0",
};

const QUEEN: Court = Court {
    robe: "M8 96q2-24 22-28l12 12 12-12q20 4 22 28z",
    gold: "M26 31l-4-19 12 9 8-16 8 16 12-9-4 19zM27 33Q14 52 16 70q12 0 14-12-4-10-3-25z\
           M57 33q13 19 11 37-12 0-14-12 4-10 3-25zM42 82l5 6-5 6-5-6z",
    features: "M27 33v14a15 18 0 0 0 30 0V33M35 44v1M49 44v1M39 55q3 2 6 0",
};

const KING: Court = Court {
    robe: "M4 96q2-26 24-30l14 16 14-16q22 4 24 30z",
    gold: "M23 32V8l10 10 9-15 9 15L61 8v24zM27 50q8 6 15 1 7 5 15-1 0 18-15 30-15-12-15-30z",
    features: "M27 32v18M57 32v18M35 42v1M49 42v1M38 60h8",
};

pub fn card_art(face: Face) -> Html {
    let (view_box, shapes) = match face.rank() {
        "A" => ("0 0 24 24", html!(<path d={suit_path(face.suit())} />)),
        "J" => (FIELD, court(&JACK)),
        "Q" => (FIELD, court(&QUEEN)),
        "K" => (FIELD, court(&KING)),
        number => (FIELD, html!(<path d={pips(number, face.suit())} />)),
    };
    html!(<svg class="card-art" viewBox={view_box} aria-hidden="true">{shapes}</svg>)
}

fn court(court: &Court) -> Html {
    html! {
        <>
            <path d={court.robe} />
            <path class="court-gold" d={court.gold} />
            <path class="court-features" d={court.features} />
        </>
    }
}

/// The pips are one path, since a row turns 52 cards at once.
fn pips(rank: &str, suit: Suit) -> String {
    // The lists hold each pip's y, for the two side columns and for the middle one.
    let (sides, middle): (&[u32], &[u32]) = match rank {
        "2" => (&[], &[8, 64]),
        "3" => (&[], &[0, 36, 72]),
        "4" => (&[8, 64], &[]),
        "5" => (&[8, 64], &[36]),
        "6" => (&[0, 36, 72], &[]),
        "7" => (&[0, 36, 72], &[18]),
        "8" => (&[0, 36, 72], &[18, 54]),
        "9" => (&[0, 24, 48, 72], &[36]),
        _ => (&[0, 24, 48, 72], &[12, 60]),
    };
    let columns = [(LEFT, sides), (MIDDLE, middle), (RIGHT, sides)];
    let column = |(x, heights): (u32, &'static [u32])| {
        heights
            .iter()
            .map(move |y| format!("M{x} {y}{}", suit_path(suit)))
    };
    columns.into_iter().flat_map(column).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_has_as_many_pips_as_its_rank() {
        for rank in 2..=10 {
            let path = pips(&rank.to_string(), Suit::Hearts);
            assert_eq!(path.matches('M').count(), rank);
        }
    }
}
