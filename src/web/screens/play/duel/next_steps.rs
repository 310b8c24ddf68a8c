//! A duel offers its review, another game, or a link to send.

use crate::activity::duel::{Deal, Duel, DuelAct, DuelSession, Rival, Terms};
use crate::formats::link::{DuelRoute, PlayRoute, Route};
use crate::text::message;
use crate::web::screens::{Command, NextStep};
use crate::web::ui::Icon;
use std::cmp::Ordering;

pub fn next_steps(session: &DuelSession) -> Vec<NextStep<DuelAct>> {
    if session.reviewed_move().is_some() {
        return vec![play_on()];
    }
    let duel = session.duel();
    let has_moves = !duel.turns().is_empty();
    let has_won = duel.result() == Some(Ordering::Greater);
    let mut steps = Vec::new();
    if session.is_over() && has_moves {
        steps.push(NextStep::act(message!("review"), DuelAct::OpenReview).main_if(!has_won));
    }
    if session.is_over() {
        steps.push(after_the_end(duel, has_won).main_if(has_won));
    }
    if duel.terms().rival == Rival::Person && (has_moves || session.is_over()) {
        steps.push(NextStep::new(message!("duel-send"), Command::Share).with_icon(Icon::Share));
    }
    steps
}

pub fn play_on() -> NextStep<DuelAct> {
    NextStep::act(message!("review-play-on"), DuelAct::PlayOn).main()
}

fn after_the_end(duel: &Duel, has_won: bool) -> NextStep<DuelAct> {
    let terms = duel.terms();
    let again = Terms {
        deal: Deal::Seed(0),
        ..terms.clone()
    };
    let play = |terms| Command::Follow(PlayRoute::Duel(DuelRoute::Like(terms)).link());
    let has_beaten_solver = has_won && terms.rival == Rival::Solver;
    if terms.day().is_some() {
        NextStep::new(message!("daily-share"), Command::Share).with_icon(Icon::Share)
    } else if has_beaten_solver && let Some(level) = terms.level.next() {
        let label = message!("duel-play", rival = level.name());
        NextStep::new(label, play(Terms { level, ..again }))
    } else {
        NextStep::new(message!("duel-again"), play(again))
    }
}
