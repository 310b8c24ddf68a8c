//! The one or two things that are worth doing now.

use super::{Table, TableAction};
use crate::trick::{Frame, Outcome, Viewer};
use crate::web::components::{Button, Icon};
use crate::web::playback::Control;
use crate::web::words::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub frame: Rc<Frame>,
    pub on_action: Callback<TableAction>,
    pub on_pick_target: Callback<()>,
}

#[component]
pub fn NextSteps(Props { table, frame, on_action, on_pick_target }: &Props) -> Html {
    let words = use_words();
    let act = |action: TableAction| on_action.reform(move |()| action.clone());
    // The first is the one that most people want.
    let offer = |steps: Vec<(AttrValue, TableAction)>| {
        let button = |(index, (label, action))| html!(<Button {label} primary={index == 0} on_press={act(action)} />);
        steps.into_iter().enumerate().map(button).collect()
    };
    let suggest = |label, on_press: Callback<()>| html!(<Button {label} primary=true {on_press} />);
    let show_how = (say!(words, "show-how"), TableAction::ShowHow);

    if table.is_asking_for_target() {
        suggest(say!(words, "name-a-card"), on_pick_target.clone())
    } else if table.is_swapping() {
        html! {
            <>
                <Button
                    label={say!(words, "undo")} icon={Icon::Undo} disabled={frame.last_step() == 0}
                    on_press={act(TableAction::UndoSwap)}
                />
                {suggest(say!(words, "finish-swapping"), act(TableAction::FinishSwapping))}
            </>
        }
    } else if table.is_hunting() && !table.is_handing_over() {
        html!(<Button label={say!(words, "give-up")} on_press={act(TableAction::GiveUp)} />)
    } else if frame.outcome().is_some() && table.is_opening {
        offer(vec![(say!(words, "try-yourself"), TableAction::TryYourself), show_how])
    } else if frame.outcome().is_some() && frame.program_flipped {
        // A program made its moves for this target only.
        offer(vec![(say!(words, "show-solver"), TableAction::ShowHow)])
    } else if let Some(outcome) = frame.outcome() {
        let is_unexplained = frame.viewer != Viewer::Student;
        let need = frame.needs.map_or(0, |needs| needs.swaps);
        let mut steps = vec![
            (say!(words, "another-target"), TableAction::DrawTarget),
            (say!(words, "new-deal"), TableAction::Shuffle),
        ];
        match outcome {
            Outcome::Won => steps.extend(is_unexplained.then_some(show_how)),
            _ if is_unexplained => steps.insert(0, show_how),
            // With a header, other swaps would mean other rings.
            _ if need > frame.rules.swaps() && frame.header == 0 => {
                steps.insert(0, (say!(words, "try-swaps", need), TableAction::SetSwaps(need)))
            }
            _ => {}
        }
        offer(steps)
    } else if frame.step == 0 && !table.playback.is_playing() {
        let label = if table.is_opening { say!(words, "watch-trick") } else { say!(words, "start") };
        html!(<Button {label} icon={Icon::Play} primary=true on_press={act(TableAction::Control(Control::Toggle))} />)
    } else {
        Html::default()
    }
}
