use super::headlines::Headlines;
use super::model::{Action, Dealing, OddsScreen};
use super::results::Results;
use super::runner::use_dealing;
use crate::formats::link::Route;
use crate::formats::odds::{EXPERIMENT_DECKS, OddsRoute};
use crate::text::odds::count;
use crate::trick::Chance;
use crate::web::browser::elements::keep_in_view;
use crate::web::ui::{Button, Icon, NumberField, Switch, Words, emit_some, say, use_words};
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<OddsScreen>,
    /// This is the solver's chance with the settings on show.
    pub exact: Chance,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ExperimentPanel(
    Props {
        screen,
        exact,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let node = use_node_ref();
    let plan = &screen.plan;
    use_dealing(
        screen.running_experiment(),
        on_action.reform(Action::ReportProgress),
    );
    use_effect_with((node.clone(), screen.dealing), |(node, dealing)| {
        if *dealing == Dealing::Running {
            keep_in_view(node, ".chart");
        }
    });
    let is_stale = screen
        .experiment
        .as_ref()
        .is_some_and(|last| last.plan() != plan);
    let counted = screen
        .experiment
        .as_ref()
        .and_then(|last| last.results().next());
    html! {
        <section ref={node} class={classes!("panel", "experiment", is_stale.then_some("is-stale"))}>
            <header>
                <h3>{say!(words, "experiment-title")}</h3>
                <p>{say!(words, "experiment-why")}</p>
            </header>
            <Headlines exact={*exact} counted={counted.map(|(_, tally)| tally)} {is_stale} />
            <div class="experiment-controls">
                <div class="button-row">
                    {main_button(words, screen, on_action)}
                    <Button
                        label={say!(words, "experiment-stop")}
                        disabled={screen.dealing == Dealing::Idle}
                        on_press={on_action.reform(|()| Action::Stop)}
                    />
                </div>
                <div class="odds-fields">
                    <DecksMenu chosen={plan.decks} {on_action} />
                    <NumberField<u64>
                        label={say!(words, "experiment-seed")} value={plan.seed} range={0..=u64::MAX}
                        on_change={on_action.reform(Action::SetSeed)}
                    />
                    <Switch
                        label={say!(words, "experiment-baselines")} is_on={plan.has_baselines()}
                        on_change={on_action.reform(Action::ShowBaselines)}
                    />
                </div>
            </div>
            if let Some(experiment) = &screen.experiment {
                <div class="experiment-outcome">
                    // Another plan is another chart, which is revealed afresh.
                    <Results
                        key={OddsRoute(Some(experiment.plan().clone())).href()} {experiment}
                        dealing={screen.dealing}
                    />
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct DecksMenuProps {
    chosen: u64,
    on_action: Callback<Action>,
}

#[component]
fn DecksMenu(
    &DecksMenuProps {
        chosen,
        ref on_action,
    }: &DecksMenuProps,
) -> Html {
    let words = use_words();
    let menu = use_node_ref();
    // Once a person has chosen, a menu no longer follows its options' `selected`.
    use_effect_with((menu.clone(), chosen), |(menu, chosen)| {
        if let Some(menu) = menu.cast::<HtmlSelectElement>() {
            menu.set_value(&chosen.to_string());
        }
    });
    let mut choices: Vec<u64> = (1..=EXPERIMENT_DECKS.end().ilog10())
        .map(|power| 10_u64.pow(power))
        .collect();
    // A link may ask for a number that isn't a power of ten.
    if let Err(index) = choices.binary_search(&chosen) {
        choices.insert(index, chosen);
    }
    let onchange = emit_some(on_action, |event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .value()
            .parse()
            .ok()
            .map(Action::SetDecks)
    });
    html! {
        <label class="field">
            <span class="field-label">{say!(words, "experiment-decks")}</span>
            <select ref={menu} class="button" {onchange}>
                for decks in choices {
                    <option key={decks} value={decks.to_string()}>{words.say(count(decks))}</option>
                }
            </select>
        </label>
    }
}

fn main_button(words: Words, screen: &OddsScreen, on_action: &Callback<Action>) -> Html {
    let button = |label, icon, action: Action| {
        let on_press = on_action.reform(move |()| action.clone());
        html!(<Button {label} {icon} primary=true {on_press} />)
    };
    match screen.dealing {
        Dealing::Running => button(say!(words, "pause"), Icon::Pause, Action::Pause),
        Dealing::Paused => button(say!(words, "experiment-resume"), Icon::Play, Action::Resume),
        Dealing::Idle if screen.has_run_this_plan() => button(
            say!(words, "experiment-again"),
            Icon::Shuffle,
            Action::Start,
        ),
        Dealing::Idle => button(say!(words, "experiment-start"), Icon::Play, Action::Start),
    }
}
