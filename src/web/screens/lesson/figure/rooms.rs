//! Two rooms have the same shuffle, and every prisoner hunts at once.

use super::drawers::{Drawer, centre, wall};
use super::steps::use_steps;
use crate::trick::Position;
use crate::trick::odds::{OPENINGS, PRISONERS, Prison, PrisonerGroup, PrisonerHunt};
use crate::web::screens::lesson::slide::FigureState;
use crate::web::ui::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

const MILLISECONDS_TO_AN_OPENING: u32 = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub prison: Rc<Prison>,
    pub run: FigureState,
    pub on_end: Callback<()>,
}

#[component]
pub fn Rooms(
    Props {
        prison,
        run,
        on_end,
    }: &Props,
) -> Html {
    let words = use_words();
    let (openings, milliseconds) =
        use_steps(*run, OPENINGS, MILLISECONDS_TO_AN_OPENING, on_end.clone());
    let room = |name: AttrValue, room: &PrisonerGroup| {
        let found = room.found_within(openings);
        html! {
            <section class="room" aria-label={&name}>
                <h3>{name}</h3>
                {wall(&drawers(prison, room, openings), prisoners(room, openings))}
                <p class="room-count"><b>{found}</b>{" "}{say!(words, "prisoners-found")}</p>
                {verdict(words, found, openings)}
            </section>
        }
    };
    html! {
        <div class="figure-pair" style={format!("--hop:{milliseconds}ms")}>
            {room(say!(words, "prisoners-guessers"), &prison.guessers)}
            {room(say!(words, "prisoners-followers"), &prison.followers)}
            <p class="figure-clock">{say!(words, "prisoners-opened", openings, most = OPENINGS)}</p>
        </div>
    }
}

/// Each drawer tells how the prisoner whose number it holds has done.
fn drawers(prison: &Prison, room: &PrisonerGroup, openings: usize) -> Vec<Drawer> {
    let drawer = |owner: &PrisonerHunt| {
        if owner.is_found_within(openings) {
            Drawer::Found
        } else if openings == OPENINGS {
            Drawer::Missed
        } else {
            Drawer::Shut
        }
    };
    let numbers = prison.deck().cards().iter();
    numbers
        .map(|number| drawer(&room.hunts()[number.value()]))
        .collect()
}

/// Each prisoner is a dot, which starts at the drawer with their number and goes when they stop.
fn prisoners(room: &PrisonerGroup, openings: usize) -> Html {
    let dot = |(number, hunt): (usize, &PrisonerHunt)| {
        let at = centre(hunt.drawer_after(openings).map_or(number, Position::index));
        let has_stopped = hunt.is_found_within(openings) || openings == OPENINGS;
        html! {
            <circle
                class={classes!("prisoner", has_stopped.then_some("has-stopped"))} cy="1.2" r="1.7"
                style={format!("transform:translate({}px,{}px)", at.x, at.y)}
            />
        }
    };
    html!({for room.hunts().iter().enumerate().map(dot)})
}

fn verdict(words: Words, found: usize, openings: usize) -> Html {
    if found == PRISONERS {
        html!(<p class="room-verdict is-free">{say!(words, "prisoners-free")}</p>)
    } else if openings == OPENINGS {
        html!(<p class="room-verdict is-lost">{say!(words, "prisoners-lost")}</p>)
    } else {
        html!(<p class="room-verdict" />)
    }
}
