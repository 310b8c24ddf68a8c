//! Whether these settings always win, with the same figure as the Odds give. Pressing it says why.

use crate::text::odds::{PERCENTAGES_FROM, chance, figure};
use crate::trick::odds::Chance;
use crate::trick::{Rules, Strategy};
use crate::web::components::{Icon, emit_some};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub strategy: Strategy,
}

#[component]
pub fn Badge(&Props { rules, strategy }: &Props) -> Html {
    let words = use_words();
    let (of_all, does_better) = *use_memo((rules, strategy), |_| (Chance::of(rules), strategy.beats_cycles(rules)));
    let is_open = use_state_eq(|| false);
    let (was_open, on_open) = (*is_open, Callback::from(move |open| is_open.set(open)));
    let (class, icon, heading, label) = match of_all {
        _ if does_better => (
            "is-bad",
            Icon::Warning,
            say!(words, "badge-label-tiny"),
            say!(words, "badge-over", chance = chance(of_all)),
        ),
        Chance::Always => ("is-good", Icon::Check, say!(words, "badge-label"), say!(words, "badge-always")),
        Chance::Share(PERCENTAGES_FROM..) => (
            "is-bad",
            Icon::Warning,
            say!(words, "badge-label-chance"),
            say!(words, "badge-chance", chance = chance(of_all)),
        ),
        _ => ("is-bad", Icon::Warning, say!(words, "badge-label-tiny"), words.say(chance(of_all))),
    };
    html! {
        <div class="field">
            <span class="field-label">{heading}</span>
            <button
                type="button" class={classes!("badge", class)} aria-expanded={was_open.to_string()}
                aria-describedby="badge-why"
                onclick={on_open.reform(move |_| !was_open)} onblur={on_open.reform(|_| false)}
                onkeydown={emit_some(&on_open, |event: KeyboardEvent| (event.key() == "Escape").then_some(false))}
            >
                {icon.view()}{label}
            </button>
            <p id="badge-why" class="field-note" hidden={!was_open}>
                {if does_better {
                    say!(words, "badge-better", chance = chance(of_all))
                } else {
                    words.say(figure(rules, of_all))
                }}
            </p>
        </div>
    }
}
