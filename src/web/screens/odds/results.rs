use super::convergence::Convergence;
use super::model::Dealing;
use crate::text::odds::{self, count, exact_beside, interval, measured_share, rules_summary};
use crate::trick::odds::{Estimate, Experiment, Method, Tally};
use crate::trick::{Chance, Rules};
use crate::web::ui::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Rc<Experiment>,
    pub dealing: Dealing,
}

#[component]
pub fn Results(
    Props {
        experiment,
        dealing,
    }: &Props,
) -> Html {
    let words = use_words();
    let plan = experiment.plan();
    let rules = plan.rules;
    let exact = use_memo(plan.clone(), |plan| {
        plan.methods
            .iter()
            .map(|method| method.all_targets(plan.rules))
            .collect::<Vec<_>>()
    });
    let row = |((method, tally), &exact): ((Method, Tally), _)| {
        // With no swaps, one baseline is the strategy itself.
        let is_repeat = method == Method::NoSwaps && rules.swaps() == 0;
        (tally.decks > 0 && !is_repeat).then(|| method_row(words, rules, method, tally, exact))
    };
    let rows = experiment.results().zip(exact.iter()).filter_map(row);
    html! {
        <>
            {progress(words, experiment, *dealing)}
            <div class="experiment-results">
                <Convergence {experiment} exact={exact[0].unwrap_or(Chance::Vanishing)} />
                <div>
                    <table class="methods">
                        <thead>{heading_row(words)}</thead>
                        <tbody>{for rows}</tbody>
                    </table>
                    if plan.has_baselines() {
                        <p class="aside">{say!(words, "methods-moral")}</p>
                    }
                </div>
            </div>
        </>
    }
}

fn progress(words: Words, experiment: &Experiment, dealing: Dealing) -> Html {
    let plan = experiment.plan();
    let status = match dealing {
        Dealing::Running => say!(words, "experiment-running"),
        Dealing::Paused => say!(words, "experiment-paused"),
        Dealing::Idle if experiment.is_finished() => say!(words, "experiment-finished"),
        Dealing::Idle => say!(words, "experiment-stopped"),
    };
    let how_far = say!(
        words,
        "experiment-dealt",
        dealt = count(experiment.dealt()),
        decks = count(plan.decks),
        settings = rules_summary(plan.rules),
        seed = plan.seed.to_string(),
    );
    html! {
        <div class="experiment-progress">
            <progress
                max={plan.decks.to_string()} value={experiment.dealt().to_string()}
                aria-label={say!(words, "axis-decks")}
            />
            <p><b role="status">{status}</b>{" "}{how_far}</p>
        </div>
    }
}

fn heading_row(words: Words) -> Html {
    html! {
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
    }
}

fn method_row(
    words: Words,
    rules: Rules,
    method: Method,
    tally: Tally,
    exact: Option<Chance>,
) -> Html {
    let measured = |measured: Estimate| {
        html! {
            <>
                <b>{words.say(measured_share(measured))}</b>
                <small>{words.say(interval(measured))}</small>
            </>
        }
    };
    let beside = |exact, measured| {
        html! {
            <small>{say!(words, "mark-exact", chance = exact_beside(exact, measured))}</small>
        }
    };
    html! {
        <tr data-strategy={method.name()}>
            <th scope="row">{words.say(odds::method(method, rules))}</th>
            <td>
                {measured(tally.one_target())}
                if let Some(exact) = method.one_target(rules) {
                    {beside(Some(exact), tally.one_target())}
                }
            </td>
            <td>
                {measured(tally.all_targets())}
                {beside(exact, tally.all_targets())}
            </td>
        </tr>
    }
}
