//! A disclosure keeps its children one click away, and doesn't draw them until it is opened.

use crate::web::ui::Icon;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summary: AttrValue,
    pub children: Html,
}

#[component]
pub fn Disclosure(Props { summary, children }: &Props) -> Html {
    let is_open = use_state(|| false);
    let was_open = *is_open;
    html! {
        <div class="disclosure">
            <button
                type="button" aria-expanded={was_open.to_string()}
                onclick={move |_| is_open.set(!was_open)}
            >
                {Icon::Forward.view()}
                {summary}
            </button>
            if was_open {
                <div>{children.clone()}</div>
            }
        </div>
    }
}
