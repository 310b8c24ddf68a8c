use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(T, AttrValue)>,
    pub value: T,
    pub on_change: Callback<T>,
}

/// The options are plain buttons, since radio buttons would keep the arrow keys from the game.
#[component]
pub fn Choice<T: Copy + PartialEq + 'static>(props: &Props<T>) -> Html {
    html! {
        <div class="field" role="group" aria-label={&props.label}>
            <span class="field-label" aria-hidden="true">{&props.label}</span>
            <div class="choice">
                for &(value, ref name) in &props.options {
                    <button
                        type="button" aria-pressed={(value == props.value).to_string()}
                        onclick={props.on_change.reform(move |_| value)}
                    >
                        {name}
                    </button>
                }
            </div>
        </div>
    }
}
