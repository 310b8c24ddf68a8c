//! The Help dialog lists the rules and the keys.

use crate::trick::Card;
use crate::web::ui::{Dialog, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn Help(Props { on_close }: &Props) -> Html {
    let words = use_words();
    let keys = [
        (say!(words, "keys-forward"), say!(words, "step-forward")),
        (say!(words, "keys-back"), say!(words, "step-back")),
        (say!(words, "keys-ends"), say!(words, "keys-ends-do")),
        (say!(words, "keys-toggle"), say!(words, "keys-toggle-do")),
        (say!(words, "keys-next"), say!(words, "keys-next-do")),
        (say!(words, "keys-row"), say!(words, "keys-row-do")),
        (say!(words, "keys-help"), say!(words, "help")),
    ];
    html! {
        <Dialog title={say!(words, "help")} {on_close}>
            <ol class="steps">
                <li>{say!(words, "help-swaps")}</li>
                <li>{say!(words, "help-turn-over")}</li>
                <li>{say!(words, "help-flips")}</li>
            </ol>
            <p>{say!(words, "help-numbers", first = Card::new(0))}</p>
            <p>{say!(words, "help-secret")}</p>
            <h3>{say!(words, "keys")}</h3>
            <dl class="keys">
                for (key, effect) in keys {
                    <div><dt><kbd>{key}</kbd></dt><dd>{effect}</dd></div>
                }
            </dl>
        </Dialog>
    }
}
