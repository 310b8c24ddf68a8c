//! In the first two hunts each student is a tile. Every hunt has a score, and the last a climax.

use super::tiles::tiles;
use crate::activity::class::{
    HuntStatus, HuntSummary, LessonPart, ProjectorHunts, ProjectorScene, ProjectorView,
};
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::screens::class::teacher::names::Names;
use crate::web::ui::{Icon, Words, say, use_words};
use yew::prelude::*;

/// The slide holds this many tiles across for each one down.
const TILES_SHAPE: f64 = 0.6;
const HANDS_SHAPE: f64 = 2.0;

#[derive(PartialEq, Properties)]
struct TileProps {
    name: AttrValue,
    progress: HuntStatus,
    percent_of_flips: usize,
    is_last_finder: bool,
}

/// A tile is a component of its own, so that a flip redraws only one.
#[component]
fn Tile(props: &TileProps) -> Html {
    let words = use_words();
    let (class, icon, state) = match props.progress {
        HuntStatus::Hunting => (None, None, None),
        HuntStatus::Found => (
            Some("has-found"),
            Some(Icon::Check),
            Some(say!(words, "phone-won")),
        ),
        HuntStatus::Missed => (
            Some("has-missed"),
            Some(Icon::Close),
            Some(say!(words, "phone-lost")),
        ),
    };
    html! {
        <li
            class={classes!(class, props.is_last_finder.then_some("is-latest"))}
            style={format!("--share:{}%", props.percent_of_flips)}
        >
            {icon.map(Icon::view)}
            <bdi translate="no">{&props.name}</bdi>
            <span class="visually-hidden">{state}</span>
        </li>
    }
}

pub fn hunter_tiles(hunts: &ProjectorHunts, names: &Names) -> Html {
    let tile = |summary: &HuntSummary| {
        html! {
            <Tile
                name={names.of_hunter(summary.student)} progress={summary.progress}
                percent_of_flips={100 * summary.flips / hunts.flips()}
                is_last_finder={summary.student.is_some() && summary.student == hunts.last_finder}
            />
        }
    };
    tiles(
        hunts.summaries.iter().map(tile).collect(),
        TILES_SHAPE,
        "is-hunt",
    )
}

/// The tiles have no names, since a count of hands doesn't say whose they were.
pub fn hands_raised(view: &ProjectorView, found: Option<usize>) -> Html {
    let tile = |index| {
        let has_found = index < found.unwrap_or(0);
        let progress = if has_found {
            HuntStatus::Found
        } else {
            HuntStatus::Missed
        };
        html!(<Tile name="" {progress} percent_of_flips=0 is_last_finder=false />)
    };
    tiles(
        (0..view.roster.present().count()).map(tile).collect(),
        HANDS_SHAPE,
        "is-register",
    )
}

/// The score counts those who have found their card, or have done the part's task.
pub fn score(words: Words, view: &ProjectorView) -> Html {
    let asked = view.finished + view.waiting_for.len();
    let (count, rest) = match &view.scene {
        ProjectorScene::Hunts(hunts) => (
            hunts.count(HuntStatus::Found),
            say!(words, "class-found", all = hunts.summaries.len()),
        ),
        &ProjectorScene::Hands {
            found: Some(found), ..
        } => (
            found,
            say!(words, "class-found", all = view.roster.present().count()),
        ),
        _ if view.step > 0 || asked == 0 => return Html::default(),
        ProjectorScene::Votes(_) => (view.finished, say!(words, "class-voted", all = asked)),
        ProjectorScene::Proposals(own) if own.swap_round.made.is_none() => {
            (view.finished, say!(words, "class-proposed", all = asked))
        }
        ProjectorScene::Ticket => (view.finished, say!(words, "class-answered", all = asked)),
        _ => return Html::default(),
    };
    html!(<p class="slide-score"><b>{count}</b>{" "}<span>{rest}</span></p>)
}

/// The last find in the mended deck takes the whole screen.
pub fn climax(words: Words, lesson: &LessonProps) -> Option<Html> {
    let hunts = match &lesson.view.scene {
        ProjectorScene::Hunts(hunts) if lesson.view.part == LessonPart::Again => hunts,
        _ => return None,
    };
    hunts.has_everybody_won().then(|| {
        html! {
            <div class="slide-cover climax">
                if let Some(id) = hunts.last_finder {
                    <p>{say!(words, "class-last-find", name = lesson.names.of(id).as_str())}</p>
                }
                <strong>{say!(words, "class-all-win")}</strong>
                <p>{say!(words, "class-climax", all = hunts.summaries.len())}</p>
            </div>
        }
    })
}
