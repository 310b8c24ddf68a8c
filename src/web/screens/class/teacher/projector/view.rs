//! A slide is a headline, a scene and a caption. Each has a fixed place, so that no picture jumps.

use super::bars::vote_bars;
use super::controls::controls;
use super::finale::finale;
use super::hunts::{climax, hands_raised, hunter_tiles, score};
use super::invitation::InvitationView;
use super::lobby::Lobby;
use super::review::ReviewSlide;
use super::rings::ClassRings;
use crate::activity::class::{LessonPart, ProjectorScene, QUESTIONS};
use crate::text::{class, message};
use crate::web::board::{NarrationBar, Sentences};
use crate::web::screens::class::teacher::claims::claim;
use crate::web::screens::class::teacher::hand_counts::hand_counts;
use crate::web::screens::class::teacher::lesson::LessonProps;
use crate::web::ui::{Words, say, use_words};
use yew::prelude::*;

#[component]
pub fn Projector(lesson: &LessonProps) -> Html {
    let words = use_words();
    let view = &lesson.view;
    let outcome = class::outcome(view).map(|has_won| if has_won { "won" } else { "lost" });
    let is_counting = !view.waiting_for.is_empty() && view.step == 0;
    html! {
        <>
            <div class="slide-head" data-outcome={outcome}>
                <h2><Sentences messages={vec![class::headline(view)]} /></h2>
                if let Some(code) = lesson.part_code.filter(|_| view.step == 0) {
                    <p class="slide-score">{say!(words, "hands-code")}{" "}<b data-code="" translate="no">{code}</b></p>
                } else {
                    {score(words, view)}
                }
            </div>
            <div class="slide-scene">{scene(words, lesson)}</div>
            // A count changes too often to be read out.
            <NarrationBar sentences={class::caption(view)} outcome={None} is_playing={is_counting}><></></NarrationBar>
            {controls(words, lesson)}
            if let Some(climax) = climax(words, lesson) {
                {climax}
            }
            if let Some(invitation) = lesson.invitation.clone().filter(|_| view.shows_invitation) {
                <div class="slide-cover lobby"><InvitationView {invitation} /></div>
            }
            if let Some(id) = view.roster.claimed().next() {
                {claim(words, lesson, id, &lesson.names.of(id))}
            }
        </>
    }
}

fn scene(words: Words, lesson: &LessonProps) -> Html {
    let view = &lesson.view;
    match &view.scene {
        ProjectorScene::Lobby => html!(<Lobby ..lesson.clone() />),
        ProjectorScene::Votes(votes) => html! {
            <div class="votes">
                <p>{say!(words, "class-premise")}</p>
                {hand_counts(words, lesson).unwrap_or_else(|| vote_bars(words, (view.step > 0).then_some(*votes)))}
            </div>
        },
        &ProjectorScene::Hands { found, .. } => {
            hand_counts(words, lesson).unwrap_or_else(|| hands_raised(view, found))
        }
        ProjectorScene::Hunts(hunts) if view.part < LessonPart::Follow => {
            hunter_tiles(hunts, &lesson.names)
        }
        ProjectorScene::Hunts(_) | ProjectorScene::Proposals(_) => {
            html!(<ClassRings ..lesson.clone() />)
        }
        &ProjectorScene::Finale(own) => finale(words, own, view.step),
        ProjectorScene::Review(own) => {
            html!(<ReviewSlide key={view.slide.0} review={own.clone()} />)
        }
        ProjectorScene::Ticket => html! {
            <p class="slide-message">
                {words.say(if view.is_by_hands { message!("hands-ticket") } else { message!("class-ticket", count = QUESTIONS) })}
            </p>
        },
    }
}
