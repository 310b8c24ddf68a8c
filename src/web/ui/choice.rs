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
    let option = |&(value, ref name): &(T, AttrValue)| {
        option_button(
            name,
            value == props.value,
            props.on_change.reform(move |_| value),
        )
    };
    group(&props.label, props.options.iter().map(option).collect())
}

fn group(label: &AttrValue, options: Html) -> Html {
    html! {
        <div class="field" role="group" aria-label={label}>
            <span class="field-label" aria-hidden="true">{label}</span>
            <div class="choice">{options}</div>
        </div>
    }
}

fn option_button(name: &AttrValue, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" aria-pressed={is_chosen.to_string()} {onclick}>{name}</button>)
}
