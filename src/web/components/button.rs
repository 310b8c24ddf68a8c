//! The page's one kind of button.

use super::Icon;
use super::events::emit_some;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Shows the label only as a tooltip and to screen readers.
    #[prop_or_default]
    pub icon_only: bool,
    /// The thing that most people want next.
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let &Props { ref label, ref on_press, icon, icon_only, primary, disabled } = props;
    let hidden_label = icon_only.then(|| label.clone());
    html! {
        // `aria-disabled`, unlike `disabled`, lets the button keep the focus.
        <button
            type="button"
            class={classes!("button", primary.then_some("button-primary"), icon_only.then_some("button-icon"))}
            aria-disabled={disabled.then_some("true")}
            aria-label={hidden_label.clone()}
            title={hidden_label}
            onclick={emit_some(on_press, move |_| (!disabled).then_some(()))}
        >
            {icon.map(Icon::view)}
            if !icon_only {
                <span>{label}</span>
            }
        </button>
    }
}
