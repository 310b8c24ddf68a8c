//! The toolbar has Run, Judge and Stop, and names the deck that Run plays.

use crate::activity::code::{Workbench, WorkbenchAction};
use crate::web::ui::{Button, Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub workbench: Workbench,
    pub can_run: bool,
    pub on_work: Callback<WorkbenchAction>,
    pub on_choose_deck: Callback<()>,
}

#[component]
pub fn Toolbar(props: &Props) -> Html {
    let words = use_words();
    let workbench = &props.workbench;
    let results = workbench.results();
    let is_judging = results.is_some_and(|known| known.judging().is_some());
    let stepper = results.and_then(|known| known.stepper.as_ref());
    let has_won_one = stepper.is_some_and(|stepper| stepper.failure().is_none());
    let rules = workbench.deck().rules();
    let press = |action: WorkbenchAction| props.on_work.reform(move |()| action.clone());
    let (judge_label, judge_icon, judge_action) = if is_judging {
        (
            say!(words, "experiment-stop"),
            Icon::Close,
            WorkbenchAction::Stop,
        )
    } else {
        (
            say!(words, "code-judge"),
            Icon::Check,
            WorkbenchAction::Judge,
        )
    };
    html! {
        <div class="code-toolbar">
            <Button
                label={say!(words, "code-run")} icon={Icon::Play} primary={!has_won_one}
                disabled={!props.can_run || is_judging} on_press={press(WorkbenchAction::Run)}
            />
            <Button
                label={judge_label} icon={judge_icon} primary={has_won_one}
                disabled={!props.can_run && !is_judging} on_press={press(judge_action)}
            />
            <button
                type="button" class="button code-deck" title={say!(words, "code-deck")}
                onclick={props.on_choose_deck.reform(|_| ())}
            >
                <span>
                    {say!(
                        words, "code-rules",
                        cards = rules.cards(), swaps = rules.swaps(), flips = rules.flips()
                    )}
                </span>
                {Icon::Down.view()}
            </button>
        </div>
    }
}
