use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub is_on: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Switch(props: &Props) -> Html {
    let is_on = props.is_on;
    html! {
        <button
            type="button" class="switch" role="switch" aria-checked={is_on.to_string()}
            onclick={props.on_change.reform(move |_| !is_on)}
        >
            <span class="field-label">{&props.label}</span>
            <span class="switch-track" />
        </button>
    }
}
