//! A whole number, stepped or typed. Anything else is explained, and changes nothing.

use super::{Button, Icon};
use crate::web::words::{say, use_words};
use std::ops::RangeInclusive;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: u64,
    pub range: RangeInclusive<u64>,
    pub on_change: Callback<u64>,
}

#[component]
pub fn NumberField(&Props { ref label, value, ref range, ref on_change }: &Props) -> Html {
    let words = use_words();
    // What is being typed, and whether it was refused. A new value from outside replaces it.
    let draft = use_state_eq(|| None::<(String, bool)>);
    use_effect_with((value, range.clone()), {
        let draft = draft.setter();
        move |_| draft.set(None)
    });
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = {
        let draft = draft.setter();
        move |event: InputEvent| draft.set(Some((typed(&event), false)))
    };
    let onchange = {
        let (draft, range, on_change) = (draft.setter(), range.clone(), on_change.clone());
        move |event: Event| match typed(&event).trim().parse().ok().filter(|number| range.contains(number)) {
            Some(number) if number == value => draft.set(None),
            Some(number) => on_change.emit(number),
            None => draft.set(Some((typed(&event), true))),
        }
    };
    let (text, refused) = (*draft).clone().unwrap_or_else(|| (value.to_string(), false));
    let (least, most, name) = (*range.start(), *range.end(), label.as_str());
    let refusal = || {
        say!(
            words,
            "field-refused",
            name,
            least = least.to_string(),
            most = most.to_string(),
            value = value.to_string()
        )
    };
    html! {
        <div class="field">
            <span class="field-label" aria-hidden="true">{label}</span>
            <div class={classes!("number-field", (most > 9999).then_some("is-wide"))}>
                <Button
                    label={say!(words, "field-fewer", name)} icon={Icon::Minus} icon_only=true
                    disabled={value == least} on_press={on_change.reform(move |()| value - 1)}
                />
                <input
                    inputmode="numeric" autocomplete="off" aria-label={label} aria-invalid={refused.then_some("true")}
                    value={text} {oninput} {onchange}
                />
                <Button
                    label={say!(words, "field-more", name)} icon={Icon::Plus} icon_only=true
                    disabled={value == most} on_press={on_change.reform(move |()| value + 1)}
                />
            </div>
            if refused {
                <p class="field-error" role="alert">{refusal()}</p>
            }
        </div>
    }
}

/// A field for cards, swaps or flips.
pub fn count_field(label: AttrValue, value: usize, range: RangeInclusive<usize>, on_change: Callback<usize>) -> Html {
    let range = *range.start() as u64..=*range.end() as u64;
    html!(<NumberField {label} value={value as u64} {range} on_change={on_change.reform(|count| count as usize)} />)
}
