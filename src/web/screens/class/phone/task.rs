//! The phone shows what its student is to do in the present part.

use super::quiz::{ask, marks};
use crate::activity::class::{
    HuntStatus, LessonPart, OwnHunt, PhoneView, StudentAction, StudentTask, SwapRound,
};
use crate::text::{class, message};
use crate::trick::Position;
use crate::web::board::{
    Arrows, Board, BoardLayout, Guides, Interaction, NarrationBar, OutcomeLabel, Scoreboard,
};
use crate::web::ui::{Button, Icon, Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: PhoneView,
    /// This tap is on its way to the server.
    #[prop_or_default]
    pub unanswered: Option<StudentAction>,
    pub on_act: Callback<StudentAction>,
    /// Only in a show of hands may a student change their number.
    #[prop_or_default]
    pub on_change_number: Option<Callback<()>>,
}

#[component]
pub fn PhoneTask(props: &Props) -> Html {
    let Props { view, on_act, .. } = props;
    let words = use_words();
    let is_by_hands = props.on_change_number.is_some();
    let task = match &view.task {
        StudentTask::Wait => message_alone(match view.part {
            LessonPart::Lobby if is_by_hands => say!(words, "hands-welcome"),
            LessonPart::Lobby => say!(words, "phone-welcome"),
            _ => say!(words, "phone-look-up"),
        }),
        &StudentTask::Vote(vote) => ballot(words, vote, view.is_closed, is_by_hands, on_act),
        StudentTask::Hunt(own) => hunt(props, own),
        StudentTask::Propose {
            swap_round,
            proposal,
        } => propose(swap_round, *proposal, is_by_hands, on_act),
        StudentTask::Answer {
            questions,
            answers,
            marked,
        } => match answers.iter().position(Option::is_none) {
            _ if *marked > 0 => marks(words, *questions, &answers[..*marked]),
            _ if view.is_closed => message_alone(say!(words, "phone-look-up")),
            Some(index) => ask(*questions, index, on_act),
            None => message_alone(say!(words, "phone-handed-in")),
        },
    };
    let label = words.say(class::student_label(view.student, is_by_hands));
    html! {
        <>
            <div class="phone-bar">
                <h2>{words.say(class::title(view.part))}</h2>
                if let Some(on_press) = &props.on_change_number {
                    <Button {label} icon={Icon::Down} {on_press} />
                } else if view.hides_names {
                    <b>{label}</b>
                } else {
                    <bdi translate="no">{&view.name}</bdi>
                }
            </div>
            <div class="phone-task">
                // The key keeps one deck's cards from travelling to another's places.
                <div key={format!("{}-{}", view.student, view.round.0)} class="phone-task">{task}</div>
            </div>
            if props.unanswered.is_some() {
                <p class="phone-waiting" role="status">{say!(words, "phone-waiting")}</p>
            }
        </>
    }
}

fn message_alone(text: AttrValue) -> Html {
    html!(<div class="class-message"><span class="logo" /><p role="status">{text}</p></div>)
}

fn ballot(
    words: Words,
    vote: Option<usize>,
    is_closed: bool,
    is_by_hands: bool,
    on_act: &Callback<StudentAction>,
) -> Html {
    html! {
        <div class="class-message ballot">
            <p>{say!(words, "class-premise")}</p>
            <h3>{say!(words, "class-question")}</h3>
            for (choice, answer) in class::predictions().into_iter().enumerate() {
                <button
                    type="button" class="button" aria-pressed={(vote == Some(choice)).to_string()}
                    aria-disabled={(is_closed && vote != Some(choice)).then_some("true")}
                    onclick={(!is_closed).then(|| on_act.reform(move |_| StudentAction::Vote(choice)))}
                >
                    {words.say(answer)}
                </button>
            }
            <p role="status">
                if is_closed {
                    {say!(words, "phone-look-up")}
                } else if vote.is_some() && is_by_hands {
                    {say!(words, "hands-voted")}
                } else if vote.is_some() {
                    {say!(words, "phone-voted")}
                }
            </p>
        </div>
    }
}

fn hunt(props: &Props, own: &OwnHunt) -> Html {
    let Props { view, on_act, .. } = props;
    let can_flip = own.progress == HuntStatus::Hunting && !view.is_closed;
    let frame = Rc::new(own.frame());
    let interaction = if can_flip {
        Interaction::Flip(on_act.reform(|position: Position| StudentAction::Flip(position.index())))
    } else {
        Interaction::Watch
    };
    // The sentence names the next place. In a large deck it also has to be found.
    let next = (view.part != LessonPart::Guess && can_flip)
        .then(|| Position::new(own.next_on_trail() as u16));
    let tapped = match props.unanswered {
        Some(StudentAction::Flip(index)) => Some(Position::new(index as u16)),
        _ => None,
    };
    let guides = Guides {
        suggested: Vec::from_iter(next),
        trail: Vec::from_iter(tapped),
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
                    sentences={class::own_hunt(view, own)} is_playing=false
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
    is_by_hands: bool,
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
        sentences.push(class::own_proposal(proposal, is_by_hands));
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
