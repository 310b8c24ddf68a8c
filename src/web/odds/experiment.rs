//! The experiment: its controls, and what each way of playing has found.

use super::convergence::Convergence;
use super::model::{Activity, Odds, OddsAction};
use super::runner::use_runner;
use crate::text::message;
use crate::text::odds::{count, estimate, exact_beside, method};
use crate::trick::Rules;
use crate::trick::formats::link::{Link, PAGE_DECKS, Route};
use crate::trick::odds::{Chance, Estimate, Experiment, Method, Plan, Tally};
use crate::web::browser::keep_in_view;
use crate::web::components::{Button, Icon, NumberField, Switch};
use crate::web::words::{Words, say, use_words};
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub odds: Odds,
    pub on_action: Callback<OddsAction>,
}

#[component]
pub fn ExperimentPanel(Props { odds, on_action }: &Props) -> Html {
    let words = use_words();
    use_runner(odds, on_action.reform(OddsAction::Progress));
    let plan = &odds.plan;

    // A link may ask for a number that isn't a power of ten.
    let mut choices: Vec<u64> = (1..=PAGE_DECKS.end().ilog10()).map(|power| 10_u64.pow(power)).collect();
    if let Err(index) = choices.binary_search(&plan.decks) {
        choices.insert(index, plan.decks);
    }
    let usual = plan.decks;
    let on_decks = on_action.reform(move |event: Event| {
        OddsAction::SetDecks(event.target_unchecked_into::<HtmlSelectElement>().value().parse().unwrap_or(usual))
    });
    let (label, icon, action) = match odds.activity {
        Activity::Running => (say!(words, "pause"), Icon::Pause, OddsAction::Pause),
        Activity::Paused => (say!(words, "experiment-resume"), Icon::Play, OddsAction::Resume),
        Activity::Idle if odds.has_run_this_plan() => {
            (say!(words, "experiment-again"), Icon::Shuffle, OddsAction::Start)
        }
        Activity::Idle => (say!(words, "experiment-start"), Icon::Play, OddsAction::Start),
    };
    let node = use_node_ref();
    use_effect_with((node.clone(), odds.activity == Activity::Running), |(node, is_running)| {
        if *is_running {
            keep_in_view(node, ".chart");
        }
    });
    html! {
        <section ref={node} class="panel experiment">
            <h3>{say!(words, "experiment-title")}</h3>
            <p>{say!(words, "experiment-why")}</p>
            <div class="toolbar-group">
                <label class="field">
                    <span class="field-label">{say!(words, "experiment-decks")}</span>
                    <select key={plan.decks} class="button" onchange={on_decks}>
                        for decks in choices {
                            <option value={decks.to_string()} selected={decks == plan.decks}>
                                {words.say(count(decks))}
                            </option>
                        }
                    </select>
                </label>
                <NumberField
                    label={say!(words, "experiment-seed")} value={plan.seed} range={0..=u64::MAX}
                    on_change={on_action.reform(OddsAction::SetSeed)}
                />
                <Switch
                    label={say!(words, "experiment-baselines")} on={plan.methods.len() > 1}
                    on_change={on_action.reform(OddsAction::ShowBaselines)}
                />
                <div class="button-row">
                    <Button {label} {icon} primary=true on_press={on_action.reform(move |()| action.clone())} />
                    <Button
                        label={say!(words, "experiment-stop")} disabled={odds.activity == Activity::Idle}
                        on_press={on_action.reform(|()| OddsAction::Stop)}
                    />
                </div>
            </div>
            if let Some(experiment) = &odds.experiment {
                if experiment.plan().rules != plan.rules {
                    <p class="callout">{Icon::Warning.view()}{say!(words, "experiment-stale")}</p>
                }
                <div><Results key={key_for(experiment.plan())} {experiment} activity={odds.activity} /></div>
            }
        </section>
    }
}

/// Another plan is another chart, which is revealed afresh.
fn key_for(plan: &Plan) -> String {
    Link::from(Route::Odds(Some(plan.clone()))).fragment()
}

#[derive(PartialEq, Properties)]
struct ResultsProps {
    experiment: Rc<Experiment>,
    activity: Activity,
}

#[component]
fn Results(&ResultsProps { ref experiment, activity }: &ResultsProps) -> Html {
    let words = use_words();
    let plan = experiment.plan();
    let exact =
        use_memo(plan.clone(), |plan| plan.methods.iter().map(|own| own.all_targets(plan.rules)).collect::<Vec<_>>());
    let (dealt, decks, rules) = (count(experiment.dealt()), count(plan.decks), plan.rules);
    let state = match activity {
        Activity::Running => say!(words, "experiment-running"),
        Activity::Paused => say!(words, "experiment-paused"),
        Activity::Idle if experiment.is_finished() => say!(words, "experiment-finished"),
        Activity::Idle => say!(words, "experiment-stopped"),
    };
    let settings = message!("toolbar-summary", cards = rules.cards(), swaps = rules.swaps(), flips = rules.flips());
    // With no swaps, one baseline is the strategy itself.
    let is_shown = |own, tally: Tally| tally.decks > 0 && (own != Method::NoSwaps || rules.swaps() > 0);
    let rows = experiment.results().zip(exact.iter()).filter(|&((own, tally), _)| is_shown(own, tally));
    html! {
        <>
            <div class="experiment-progress">
                <progress
                    max={plan.decks.to_string()} value={experiment.dealt().to_string()}
                    aria-label={say!(words, "axis-decks")}
                />
                <p>
                    <b role="status">{state}</b>
                    {" "}
                    {say!(words, "experiment-dealt", dealt, decks, settings, seed = plan.seed.to_string())}
                </p>
            </div>
            <div class="experiment-results">
                <Convergence {experiment} exact={exact[0].unwrap_or(Chance::Vanishing)} />
                <div>
                    <table class="methods">
                        <thead>
                            <tr>
                                <th scope="col">{say!(words, "methods")}</th>
                                <th scope="col">
                                    {say!(words, "one-target")}
                                    <small>{say!(words, "one-target-why")}</small>
                                </th>
                                <th scope="col">
                                    {say!(words, "every-target")}
                                    <small>{say!(words, "every-target-why")}</small>
                                </th>
                            </tr>
                        </thead>
                        <tbody>{for rows.map(|((own, tally), &exact)| row(words, rules, own, tally, exact))}</tbody>
                    </table>
                    if plan.methods.len() > 1 {
                        <p class="aside">{say!(words, "methods-moral")}</p>
                    }
                </div>
            </div>
        </>
    }
}

fn row(words: Words, rules: Rules, own: Method, tally: Tally, exact: Option<Chance>) -> Html {
    let measured = |measured: Estimate| {
        let (share, interval) = estimate(measured);
        html!(<><b>{words.say(share)}</b><small>{words.say(interval)}</small></>)
    };
    let beside =
        |exact, measured| html!(<small>{say!(words, "mark-exact", chance = exact_beside(exact, measured))}</small>);
    html! {
        <tr data-strategy={own.name()}>
            <th scope="row">{words.say(method(own, rules))}</th>
            <td>
                {measured(tally.one_target())}
                {own.one_target(rules).map(|exact| beside(Some(exact), tally.one_target()))}
            </td>
            <td>
                {measured(tally.all_targets())}
                <small>
                    {say!(words, "experiment-decks-won", won = count(tally.decks_won), decks = count(tally.decks))}
                </small>
                {beside(exact, tally.all_targets())}
            </td>
        </tr>
    }
}
