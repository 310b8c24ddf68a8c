use super::Icon;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// The label then shows only as a tooltip and to screen readers.
    #[prop_or_default]
    pub icon_only: bool,
    /// The primary button does what most people want next.
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let &Props {
        icon,
        icon_only,
        primary,
        disabled,
        ..
    } = props;
    let class = classes!(
        "button",
        primary.then_some("button-primary"),
        icon_only.then_some("button-icon")
    );
    let hidden_label = icon_only.then(|| props.label.clone());
    let onclick = (!disabled).then(|| props.on_press.reform(|_| ()));
    html! {
        // `aria-disabled`, unlike `disabled`, lets the button keep the focus.
        <button
            type="button" {class} aria-disabled={disabled.then_some("true")}
            aria-label={hidden_label.clone()} title={hidden_label} {onclick}
            data-repeats={icon.is_some_and(Icon::is_step).then_some("")}
        >
            {icon.map(Icon::view)}
            if !icon_only {
                <span>{&props.label}</span>
            }
        </button>
    }
}
