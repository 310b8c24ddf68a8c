//! The phone shows what its student is to do in the present part.

use super::quiz::quiz;
use crate::activity::class::{
    HuntStatus, LessonPart, OwnHunt, PhoneView, StudentAction, StudentTask, SwapRound,
};
use crate::text::{class, message};
use crate::trick::Position;
use crate::web::board::{
    Arrows, Board, BoardLayout, Guides, Interaction, NarrationBar, OutcomeLabel, Scoreboard,
};
use crate::web::ui::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: PhoneView,
    pub on_act: Callback<StudentAction>,
}

#[component]
pub fn PhoneTask(Props { view, on_act }: &Props) -> Html {
    let words = use_words();
    let task = match &view.task {
        StudentTask::Wait if view.part == LessonPart::Lobby => {
            message_alone(say!(words, "phone-welcome"))
        }
        StudentTask::Wait => message_alone(say!(words, "phone-look-up")),
        &StudentTask::Vote { vote, is_shown } => ballot(words, vote, is_shown, on_act),
        StudentTask::Hunt(own) => hunt(view.part, own, on_act),
        StudentTask::Propose {
            swap_round,
            proposal,
        } => propose(swap_round, *proposal, on_act),
        StudentTask::Answer {
            question_seed,
            answers,
            is_shown,
        } => quiz(words, *question_seed, answers, *is_shown, on_act),
    };
    html! {
        <>
            <div class="phone-bar">
                <h2>{words.say(class::title(view.part))}</h2>
                <bdi translate="no">{&view.name}</bdi>
            </div>
            // The key keeps one deck's cards from travelling to another's places.
            <div key={view.round.0} class="phone-task">{task}</div>
        </>
    }
}

fn message_alone(text: AttrValue) -> Html {
    html!(<div class="class-message"><span class="logo" /><p role="status">{text}</p></div>)
}

fn ballot(
    words: Words,
    vote: Option<usize>,
    is_shown: bool,
    on_act: &Callback<StudentAction>,
) -> Html {
    html! {
        <div class="class-message ballot">
            <p>{say!(words, "class-premise")}</p>
            <h3>{say!(words, "class-question")}</h3>
            for (choice, answer) in class::predictions().into_iter().enumerate() {
                <button
                    type="button" class="button" aria-pressed={(vote == Some(choice)).to_string()}
                    aria-disabled={(is_shown && vote != Some(choice)).then_some("true")}
                    onclick={(!is_shown).then(|| on_act.reform(move |_| StudentAction::Vote(choice)))}
                >
                    {words.say(answer)}
                </button>
            }
            <p role="status">
                if is_shown {
                    {say!(words, "phone-look-up")}
                } else if vote.is_some() {
                    {say!(words, "phone-voted")}
                }
            </p>
        </div>
    }
}

fn hunt(part: LessonPart, own: &OwnHunt, on_act: &Callback<StudentAction>) -> Html {
    let frame = Rc::new(own.frame());
    let interaction = if own.can_flip() {
        Interaction::Flip(on_act.reform(|position: Position| StudentAction::Flip(position.index())))
    } else {
        Interaction::Watch
    };
    // The sentence names the next place. In a large deck it also has to be found.
    let next = (part != LessonPart::Guess && own.can_flip())
        .then(|| Position::new(own.next_on_trail() as u16));
    let guides = Guides {
        suggested: Vec::from_iter(next),
        arrows: Arrows::None,
        ..Guides::default()
    };
    let outcome = match own.progress {
        HuntStatus::Hunting => None,
        HuntStatus::Found => Some((true, message!("phone-won"))),
        HuntStatus::Missed => Some((false, message!("phone-lost"))),
    };
    html! {
        <>
            <Board frame={&frame} {interaction} {guides} counters={html!(<Scoreboard frame={&frame} />)} />
            <div class="dock">
                <NarrationBar
                    sentences={class::own_hunt(part, own)} is_playing=false
                    outcome={outcome.map(|(won, text)| OutcomeLabel { won, text })}
                >
                    <></>
                </NarrationBar>
            </div>
        </>
    }
}

fn propose(
    swap_round: &SwapRound,
    proposal: Option<(usize, usize)>,
    on_act: &Callback<StudentAction>,
) -> Html {
    let position = |index| Position::new(index as u16);
    let mut sentences = vec![class::swap_round_status(swap_round)];
    let mut guides = Guides {
        arrows: Arrows::None,
        ..Guides::default()
    };
    let mut interaction = Interaction::Watch;
    if swap_round.made.is_none() {
        sentences.push(class::own_proposal(proposal));
        guides.cut = proposal.map(|(a, b)| (position(a), position(b)));
        guides.suggested = guides.cut.into_iter().flat_map(<[_; 2]>::from).collect();
        let propose = |(a, b): (Position, Position)| StudentAction::Propose(a.index(), b.index());
        interaction = Interaction::Swap(on_act.reform(propose));
    }
    html! {
        <>
            <Board frame={Rc::new(swap_round.frame())} layout={BoardLayout::RingsFirst} {interaction} {guides} />
            <div class="dock">
                <NarrationBar {sentences} outcome={None} is_playing=false><></></NarrationBar>
            </div>
        </>
    }
}
