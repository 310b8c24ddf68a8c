//! This panel says what the solver is and how it does, and offers a better one.

use super::prospects::Prospects;
use crate::activity::table::TableAction;
use crate::trick::{Players, Rules, Strategy};
use crate::web::ui::{Choice, Icon, NumberField, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub players: Players,
    pub is_solver_alone: bool,
    pub on_play: Callback<TableAction>,
    /// The children stand at the end of the panel's line.
    pub children: Html,
}

#[component]
pub fn SolverPanel(props: &Props) -> Html {
    let &Props {
        rules,
        players,
        is_solver_alone,
        ref on_play,
        ..
    } = props;
    let words = use_words();
    let chosen = players.strategy;
    let best = *use_memo(rules, |&rules| Strategy::best(rules));
    let prospects = use_memo((rules, chosen, is_solver_alone), |_| {
        Prospects::new(rules, chosen, is_solver_alone)
    });
    let improvement = (chosen.solver)(rules, players.key).improvement();
    let has_choice = best != Strategy::default();

    let (tone, icon) = if prospects.is_good {
        ("is-good", Icon::Check)
    } else {
        ("is-bad", Icon::Warning)
    };
    let option = |&strategy: &Strategy| (strategy, words.say((strategy.title)()));
    html! {
        <div class="solver-panel">
            <div class="field">
                <span class="field-label">{words.say(prospects.heading.clone())}</span>
                <span class={classes!("badge", tone)}>
                    {icon.view()}{words.say(prospects.label.clone())}
                </span>
            </div>
            <p>
                if !has_choice {
                    {say!(words, "solver-what")}{" "}
                }
                {words.say(prospects.why.clone())}{" "}
                if let Some(improvement) = &improvement {
                    {words.say(improvement)}
                } else if has_choice {
                    <b>{say!(words, "solver-offer", solver = (best.title)())}</b>
                }
            </p>
            if has_choice {
                <Choice<Strategy>
                    label={say!(words, "seat-solver")} value={chosen}
                    options={Strategy::ALL.iter().map(option).collect::<Vec<_>>()}
                    on_change={on_play.reform(TableAction::SetStrategy)}
                />
            }
            if improvement.is_some() {
                <NumberField<i64>
                    label={say!(words, "setting-key")} value={players.key}
                    range={i64::MIN..=i64::MAX} on_change={on_play.reform(TableAction::SetKey)}
                />
            }
            {props.children.clone()}
        </div>
    }
}
