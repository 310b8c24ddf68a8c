//! Each slide has a headline and a caption. Neither claims a result that the projector can't know.

use super::notes::title;
use super::questions::{question, review};
use super::tasks::swap_round_status;
use crate::activity::class::{
    DeckOrigin, HuntStatus, LessonPart, ProjectorHunts, ProjectorScene, ProjectorView, ReviewStep,
    TeacherCommand, UNTANGLED, flips_for,
};
use crate::text::{Message, message};

/// The result says whether the class has won its hunt, once that is known.
pub fn outcome(view: &ProjectorView) -> Option<bool> {
    match &view.scene {
        ProjectorScene::Hunts(hunts) if hunts.has_everybody_won() => Some(true),
        ProjectorScene::Hunts(hunts) if hunts.is_over => {
            (hunts.count(HuntStatus::Missed) > 0).then_some(false)
        }
        ProjectorScene::Hands { found, .. } if view.step > 0 => {
            found.map(|found| found >= view.roster.present().count())
        }
        _ => None,
    }
}

pub fn headline(view: &ProjectorView) -> Message {
    let is_untangled = view.part == LessonPart::Follow && view.step == UNTANGLED;
    match (&view.scene, outcome(view)) {
        (ProjectorScene::Hunts(hunts), _) if is_untangled && hunts.has_long_cycle() => {
            message!("slide-stand-up")
        }
        (_, Some(true)) => message!("class-all-win"),
        (_, Some(false)) => message!("class-all-lose"),
        // A slow student mustn't take the point away.
        (ProjectorScene::Hunts(hunts), _)
            if hunts.is_over && view.part != LessonPart::Guess && !hunts.has_long_cycle() =>
        {
            message!("class-all-would-win")
        }
        (ProjectorScene::Proposals(own), _) if own.swap_round.is_solved() => message!("slide-cut"),
        (ProjectorScene::Review(own), _) => question(&own.question),
        _ => match view.part {
            LessonPart::Lobby => message!("slide-lobby"),
            LessonPart::Predict => message!("class-question"),
            LessonPart::Guess => message!("slide-guess"),
            LessonPart::Together => message!("slide-together"),
            LessonPart::Follow => message!("slide-follow"),
            LessonPart::Swap => message!("slide-swap"),
            LessonPart::Again => message!("slide-again"),
            LessonPart::Finale => message!("slide-finale"),
            LessonPart::Ticket => title(view.part),
        },
    }
}

pub fn caption(view: &ProjectorView) -> Vec<Message> {
    match &view.scene {
        ProjectorScene::Lobby if view.is_by_hands => vec![message!("hands-lobby")],
        ProjectorScene::Lobby => vec![message!(
            "class-joined",
            students = view.roster.present().count()
        )],
        ProjectorScene::Votes(_) if view.step > 0 => vec![message!("class-vote-kept")],
        ProjectorScene::Votes(_) if view.is_by_hands => vec![message!("hands-vote")],
        ProjectorScene::Votes(_) => vec![message!("class-vote")],
        &ProjectorScene::Hands { cards, .. } if view.step > 0 => {
            vec![message!("class-guessed", flips = flips_for(cards), cards)]
        }
        &ProjectorScene::Hands { cards, .. } => {
            vec![
                message!("class-guessing", flips = flips_for(cards)),
                message!("hands-guess"),
            ]
        }
        ProjectorScene::Hunts(hunts) => hunt_caption(view, hunts),
        ProjectorScene::Proposals(own) => {
            let mut sentences = vec![swap_round_status(&own.swap_round)];
            sentences.extend(origin(own.origin).filter(|_| own.swap_round.made.is_none()));
            sentences
        }
        ProjectorScene::Finale(_) if view.step == view.last_step => vec![message!("finale-moral")],
        ProjectorScene::Finale(own) => vec![message!("finale-premise", hunters = own.hunters)],
        ProjectorScene::Ticket => Vec::new(),
        ProjectorScene::Review(own) if own.shows_answer => review(&own.question, &own.tally),
        ProjectorScene::Review(_) => vec![message!("ticket-which")],
    }
}

fn hunt_caption(view: &ProjectorView, hunts: &ProjectorHunts) -> Vec<Message> {
    let flips = hunts.flips();
    let longest = hunts.longest_cycle();
    let mut sentences = vec![match view.part {
        LessonPart::Guess if hunts.is_over => {
            message!("class-guessed", flips, cards = hunts.deck.size())
        }
        LessonPart::Guess => message!("class-guessing", flips),
        _ if view.is_by_hands && view.step == 1 && !hunts.is_over => message!("hands-playing"),
        _ if !hunts.is_over => message!("class-following", flips),
        LessonPart::Together => message!("class-together-won"),
        LessonPart::Follow if view.step < UNTANGLED => message!("class-who-failed"),
        _ if hunts.has_long_cycle() => message!("class-long-ring", longest, flips),
        _ => message!("class-short-rings", longest, flips),
    }];
    match origin(hunts.origin).filter(|_| view.part != LessonPart::Again) {
        // To say how during the hunt would give its ending away.
        Some(_) if !hunts.is_over => sentences.push(message!("class-chosen")),
        how => sentences.extend(how),
    }
    let unfinished = hunts.count(HuntStatus::Hunting);
    if hunts.is_over && unfinished > 0 {
        sentences.push(message!("class-unfinished", unfinished));
    } else if !hunts.is_over && hunts.solvers_count() > 0 {
        sentences.push(message!("class-spare", spare = hunts.solvers_count()));
    }
    sentences
}

fn origin(origin: DeckOrigin) -> Option<Message> {
    match origin {
        DeckOrigin::Shuffled => None,
        DeckOrigin::ChosenToLose => Some(message!("class-chosen-to-lose")),
        DeckOrigin::ChosenToWin => Some(message!("class-chosen-to-win")),
    }
}

/// The label says what the clicker's forward button will do.
pub fn next_step(view: &ProjectorView, command: TeacherCommand) -> Message {
    match (command, view.part) {
        (TeacherCommand::Show(part), _) => message!("class-next", part = title(part)),
        (TeacherCommand::ShowInvitation(_), _) => message!("class-hide-invitation"),
        (TeacherCommand::Swap(None), _) => message!("class-another-swap"),
        (TeacherCommand::Step(step), LessonPart::Ticket) => match ReviewStep::at(step) {
            Some(own) if !own.shows_answer => message!("class-review", number = own.question + 1),
            _ => message!("class-show-answer"),
        },
        (TeacherCommand::Step(1), LessonPart::Finale) => {
            message!("class-reveal", way = message!("finale-guessing"))
        }
        (TeacherCommand::Step(2), LessonPart::Finale) => {
            message!("class-reveal", way = message!("finale-following"))
        }
        (_, LessonPart::Finale) => message!("class-reveal", way = message!("finale-swap")),
        (_, LessonPart::Predict) => message!("class-show-votes"),
        (_, LessonPart::Swap) => message!("class-best-swap"),
        (TeacherCommand::Step(UNTANGLED), _) => message!("class-untangle"),
        _ if view.is_by_hands => message!("hands-show"),
        _ => message!("class-end-hunt"),
    }
}
