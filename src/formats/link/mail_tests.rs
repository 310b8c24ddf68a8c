//! Links arrive escaped, added to, cut short or overlong.

use super::*;
use crate::formats::code::CodeRoute;
use crate::formats::lesson::LessonRoute;
use crate::formats::odds::OddsRoute;
use crate::formats::play::PlayRoute;
use crate::formats::printout::{MatRoute, WorksheetRoute};
use crate::formats::quoting::joined;
use crate::formats::table::TableRoute;
use crate::text::{Catalogue, Message};
use crate::trick::Deck;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read<R: Route>(address: &str) -> Result<R, LinkError> {
    Link::parse(address)?.route(99)
}

/// There is a link to each page that has keys, and to one that has none.
const WRITTEN: [&str; 8] = [
    "#/table?cards=52&swaps=1&flips=26&seed=7&target=17&first=solver&second=you&strategy=cycle&key=-5&moves=s1-2,done,f17&step=4&rings=on",
    "#/table?cards=3&swaps=1&flips=2&deck=2,0,1&target=1&first=solver&second=solver&strategy=cycle&key=0&step=0&lang=ko",
    "#/play?challenge=find&level=2&seed=11&moves=f0,hint,f1",
    "#/odds?cards=8&swaps=0&flips=4&decks=100&seed=1&baselines=off",
    "#/learn?page=practice&seed=7",
    "#/worksheet?seed=7",
    "#/mat?cards=13",
    "#/code",
];

/// The result is the link that the page would write after opening this one.
fn opened(address: &str) -> Result<String, LinkError> {
    let link = Link::parse(address)?;
    let written = match address {
        _ if link.is_to_page("play") => read::<PlayRoute>(address)?.link(),
        _ if link.is_to_page("odds") => read::<OddsRoute>(address)?.link(),
        _ if link.is_to_page("learn") => read::<LessonRoute>(address)?.link(),
        _ if link.is_to_page("worksheet") => read::<WorksheetRoute>(address)?.link(),
        _ if link.is_to_page("mat") => read::<MatRoute>(address)?.link(),
        _ if link.is_to_page("code") => read::<CodeRoute>(address)?.link(),
        _ => read::<TableRoute>(address)?.link(),
    };
    Ok(written.with_appearance(link.appearance()?).to_string())
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

const ESCAPINGS: [fn(&str) -> String; 10] = [
    |link| link.to_owned(),
    |link| link.replace('&', "&amp;"),
    |link| link.replace('&', "&amp;amp;"),
    |link| link.replace('&', "&amp%3B"),
    |link| link.replace('&', "&#38;").replace('=', "&#x3D;"),
    |link| link.replace('&', "\\u0026"),
    |link| link.replace('&', "%26"),
    |link| link.replace(',', "%2C").replace('=', "%3D"),
    |link| format!("#{}", encoded(&link[1..])),
    |link| match link.split_once('?') {
        Some((page, query)) => format!("{page}?{}", encoded(query)),
        None => link.to_owned(),
    },
];

const ENDINGS: [&str; 17] = [
    "",
    ".",
    ",",
    ")",
    ").",
    ">",
    "%3E",
    "&gt;",
    "!?",
    "”",
    "。",
    "\">this game</a>",
    ") and tell me",
    "?utm_source=mail&utm_medium=email",
    "&fbclid=IwAR0-x_y",
    "&ref=a%26seed%3D9",
    "#_=_",
];

#[test]
fn a_link_that_came_through_mail_opens_its_own_game() {
    for written in WRITTEN {
        for escape in ESCAPINGS {
            for ending in ENDINGS {
                let mailed = format!("https://example.org/?from=mail{}{ending}", escape(written));
                assert_eq!(opened(&mailed).as_deref(), Ok(written), "{mailed}");
            }
        }
    }
}

#[test]
fn a_link_is_found_in_what_is_pasted_round_it() {
    for written in WRITTEN {
        let address = format!("https://example.org/trick/{written}");
        for pasted in [
            format!("Problem #3: <{address}>"),
            format!("[the game]({address})"),
            format!("https://filter.example/?url={}&data=05", encoded(&address)),
            address.replace("seed", "se ed"),
        ] {
            assert_eq!(opened(&pasted).as_deref(), Ok(written), "{pasted}");
        }
    }
    assert_eq!(fragment_in("hello"), None);
}

#[test]
fn a_link_that_shows_signs_of_being_cut_short_is_refused() {
    for cut in [
        "#/table?cards=52&swaps=1&flips=26&se",
        "#/table?cards=52&swaps=1&flips=26&seed=",
        "#/table?cards=52&swaps=1&flips=26&seed=12…",
        "#/table?cards=52&swaps=1&flips=26&seed=12%E2%80%A6",
        "#/table?cards=52&swaps=1&flips=26&seed=12...",
        "#/table?cards=52&swaps=1&...",
        "#/table?seed=7&target",
        "#/table?seed=7&amp;tar.",
        "#/play?chall",
        "#/play?challenge=find&level=2&seed=11&moves=",
        "#/odds?cards=8&swaps=0&fl",
        "#/learn?page=practice&s",
        "#/worksheet?see",
    ] {
        assert_eq!(opened(cut), Err(LinkError::CutShort), "{cut}");
    }
    for whole in ["seed=7&step=3&t", "seed=7&step=3...", "seed=7&x", "seed=7&"] {
        assert!(
            opened(&format!("#/table?{whole}"))
                .unwrap()
                .contains("&seed=7&")
        );
    }
    assert!(opened("#/table?seed=.").is_err());
}

#[test]
fn a_written_link_that_is_cut_within_a_key_of_its_game_is_refused() {
    for written in WRITTEN {
        let game = written.split("&step").next().unwrap();
        let game = game.split("&baselines").next().unwrap();
        for (start, _) in game.match_indices('&') {
            let equals = start + game[start..].find('=').unwrap();
            for end in start + 2..=equals + 1 {
                assert_eq!(
                    opened(&game[..end]),
                    Err(LinkError::CutShort),
                    "{}",
                    &game[..end]
                );
            }
        }
    }
}

#[test]
fn too_many_moves_are_refused_with_the_limit() {
    let hints = |count| format!("#/play?challenge=find&moves={}", "hint,".repeat(count));
    assert!(read::<PlayRoute>(&hints(5000)).is_ok());
    let error = read::<PlayRoute>(&hints(5001)).unwrap_err();
    assert_eq!(
        Catalogue::english().say(&Message::from(&error)),
        "In the link, “moves” has 5001 items, and the limit is 5000."
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_game_survives_two_mail_programs(
        (cards, seed, key) in (2..=100_usize, any::<u64>(), any::<i64>()),
        escapes in prop::array::uniform2(prop::sample::select(&ESCAPINGS[..])),
        ending in prop::sample::select(&ENDINGS[..]),
    ) {
        let deck = joined(Deck::shuffled(cards, seed).unwrap().cards(), ",");
        let link = format!("#/table?key={key}&deck={deck}&moves=s0-1,done&target=1");
        let mailed = escapes[1](&escapes[0](&link)) + ending;
        prop_assert_eq!(opened(&mailed).unwrap(), opened(&link).unwrap(), "{}", mailed);
    }
}

#[test]
fn a_link_that_was_wrapped_anywhere_in_its_keys_opens_its_own_game() {
    let link = "#/table?cards=52&swaps=3&flips=13&seed=877182059&target=44&step=0";
    let breaks = ["\n> ", " > ", "\r\n> > ", "%20%3E%20", "\u{200B}", "\u{AD}"];
    for place in link.find('?').unwrap()..link.len() {
        for line_break in breaks {
            let wrapped = [&link[..place], &link[place..]].join(line_break);
            assert_eq!(opened(&wrapped), opened(link), "{wrapped}");
        }
    }
    assert_eq!(opened(&link.replace("877", "877> ")), opened(link));
    assert_eq!(opened(&format!("<{link}> 52 cards")), opened(link));
}
