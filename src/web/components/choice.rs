//! Settings with a few values, all on show.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub label: AttrValue,
    pub options: Vec<AttrValue>,
    /// An index into `options`.
    pub value: usize,
    pub on_change: Callback<usize>,
}

/// Buttons, not radio buttons: those would keep the arrow keys from the game after a click.
#[component]
pub fn Choice(props: &ChoiceProps) -> Html {
    let option = |(index, name): (usize, &AttrValue)| {
        let onclick = props.on_change.reform(move |_| index);
        html!(<button type="button" aria-pressed={(index == props.value).to_string()} {onclick}>{name}</button>)
    };
    html! {
        <div class="field" role="group" aria-label={&props.label}>
            <span class="field-label" aria-hidden="true">{&props.label}</span>
            <div class="choice">{for props.options.iter().enumerate().map(option)}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub on: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Switch(&SwitchProps { ref label, on, ref on_change }: &SwitchProps) -> Html {
    let onclick = on_change.reform(move |_| !on);
    html! {
        <button type="button" class="switch" role="switch" aria-checked={on.to_string()} {onclick}>
            <span class="field-label">{label}</span>
            <span class="switch-track" />
        </button>
    }
}
