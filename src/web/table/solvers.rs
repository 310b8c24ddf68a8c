//! The choice of solver, offered only where it makes a difference.

use super::TableAction;
use crate::text::signal::solver_name;
use crate::trick::{Setup, Strategy};
use crate::web::components::Choice;
use crate::web::words::{Words, say};
use yew::prelude::*;

/// `best` is the strategy that wins most decks with these rules.
pub fn solvers(words: Words, setup: &Setup, best: Strategy, on_action: &Callback<TableAction>) -> Html {
    let players = setup.players();
    let all = || Strategy::NAMES.iter().map(|&(_, strategy)| strategy);
    html! {
        <div class="solvers">
            <Choice
                label={say!(words, "seat-solver")}
                options={all().map(|strategy| words.say(solver_name(strategy))).collect::<Vec<_>>()}
                value={all().position(|strategy| strategy == players.strategy).unwrap_or(0)}
                on_change={on_action.reform(|index: usize| TableAction::SetStrategy(Strategy::NAMES[index].1))}
            />
            <p>
                {if players.strategy == best {
                    say!(words, "solver-chosen", key = players.key)
                } else {
                    say!(words, "solver-offer", solver = solver_name(best))
                }}
            </p>
        </div>
    }
}
