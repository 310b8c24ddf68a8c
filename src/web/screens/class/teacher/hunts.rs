//! The students are tiles while they guess, and beads on the rings while they follow the cards.

use super::names::Names;
use crate::activity::class::{HuntStatus, HuntSummary, LessonPart, ProjectorHunts};
use crate::trick::Position;
use crate::web::board::{HuntAnimation, Hunter};
use crate::web::ui::{Icon, Words, say, use_words};
use yew::prelude::*;

/// More tiles than this have no room for names.
const MOST_NAMED_TILES: usize = 120;
/// The teacher is told by name whom the class is waiting for, once they are this few.
const FEW_STRAGGLERS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hunts: ProjectorHunts,
    pub names: Names,
}

#[component]
pub fn HuntsView(Props { hunts, names }: &Props) -> Html {
    let words = use_words();
    // A hunt has one deck.
    let frame = use_memo((), |()| hunts.frame());
    let hunter = |summary: &HuntSummary| Hunter {
        home: Position::new(summary.number as u16),
        at: Position::new(summary.at as u16),
        label: names.initials(summary.student),
        has_found: has_found(summary),
    };
    html! {
        <>
            if names.view.part == LessonPart::Guess {
                {tiles(words, hunts, names)}
            } else {
                <HuntAnimation {frame} hunters={Vec::from_iter(hunts.summaries.iter().map(hunter))} is_over={hunts.is_over} />
            }
            {score(words, hunts, names)}
        </>
    }
}

fn has_found(summary: &HuntSummary) -> Option<bool> {
    (summary.progress != HuntStatus::Hunting).then_some(summary.progress == HuntStatus::Found)
}

fn tiles(words: Words, hunts: &ProjectorHunts, names: &Names) -> Html {
    let tile = |summary: &HuntSummary| {
        let (class, icon, state) = match summary.progress {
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
            <li class={classes!(class)} style={format!("--share:{:.2}", summary.flips as f64 / hunts.flips() as f64)}>
                {icon.map(Icon::view)}
                if hunts.summaries.len() <= MOST_NAMED_TILES {
                    <bdi translate="no">{names.of_walker(summary.student)}</bdi>
                }
                <span class="visually-hidden">{state}</span>
            </li>
        }
    };
    let columns = (hunts.summaries.len() as f64 / 1.6).sqrt().ceil();
    html!(<ul class="tiles" style={format!("--columns:{columns}")}>{for hunts.summaries.iter().map(tile)}</ul>)
}

fn score(words: Words, hunts: &ProjectorHunts, names: &Names) -> Html {
    let all = hunts.summaries.len();
    let found = hunts.count(HuntStatus::Found);
    let spare = all - hunts.students().count();
    let is_hunting = |summary: &&HuntSummary| summary.progress == HuntStatus::Hunting;
    let stragglers: Vec<&HuntSummary> = hunts.students().filter(is_hunting).collect();
    let verdict = match hunts.is_over {
        true if found == all => Some(("won", say!(words, "class-all-win"))),
        true if hunts.count(HuntStatus::Missed) > 0 => {
            Some(("lost", say!(words, "class-all-lose")))
        }
        // A slow student mustn't take the point away.
        true if names.view.part != LessonPart::Guess && hunts.can_all_win() => {
            Some(("won", say!(words, "class-all-would-win")))
        }
        _ => None,
    };
    html! {
        <div class="class-score" data-outcome={verdict.as_ref().map(|(outcome, _)| *outcome)}>
            <p><b>{found}</b>{" "}{say!(words, "class-found", all)}</p>
            if let Some((_, verdict)) = verdict {
                <h3>{verdict}</h3>
            } else if !hunts.is_over {
                <p>{say!(words, "class-hunting", hunting = stragglers.len())}</p>
                if stragglers.len() <= FEW_STRAGGLERS {
                    <ul translate="no">
                        for summary in stragglers {
                            <li dir="auto">{names.of_walker(summary.student)}</li>
                        }
                    </ul>
                }
            }
            if spare > 0 {
                <small>{say!(words, "class-spare", spare)}</small>
            }
        </div>
    }
}
