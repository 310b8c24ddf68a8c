//! The field takes a whole number, stepped or typed. Anything else is refused and explained.

use super::{Button, Icon, say, use_words};
use crate::web::browser::elements::came_from;
use crate::web::browser::{use_window_capture, use_window_event};
use std::fmt::Display;
use std::ops::{Add, RangeInclusive, Sub};
use std::str::FromStr;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub label: AttrValue,
    pub value: T,
    pub range: RangeInclusive<T>,
    pub on_change: Callback<T>,
}

/// A draft is what the field shows in place of its value.
#[derive(Clone, PartialEq)]
enum Draft {
    Typing(String),
    Refused(String),
}

#[component]
pub fn NumberField<T>(props: &Props<T>) -> Html
where
    T: Copy + Ord + Display + FromStr + From<u8> + Add<Output = T> + Sub<Output = T> + 'static,
{
    let words = use_words();
    let Props {
        label,
        range,
        on_change,
        ..
    } = props;
    let value = props.value;
    let least = *range.start();
    let most = *range.end();

    let draft = use_state_eq(|| None);
    // A new value from outside replaces the draft.
    use_effect_with((value, range.clone(), draft.setter()), |(.., draft)| {
        draft.set(None)
    });
    let oninput = {
        let draft = draft.setter();
        move |event: InputEvent| draft.set(Some(Draft::Typing(typed_text(&event))))
    };
    let onchange = use_after_press({
        let draft = draft.setter();
        let on_change = on_change.clone();
        Callback::from(move |text: String| match text.trim().parse::<T>() {
            Ok(number) if number == value => draft.set(None),
            Ok(number) if (least..=most).contains(&number) => on_change.emit(number),
            _ => draft.set(Some(Draft::Refused(text))),
        })
    })
    .reform(|event: Event| typed_text(&event));

    let input = use_node_ref();
    // A step starts from the field's text, since a number just typed may not have come back yet.
    let step = |is_up: bool| {
        let input = input.clone();
        on_change.reform(move |()| {
            let typed = input.cast().map(|input: HtmlInputElement| input.value());
            let number = typed.and_then(|text| text.trim().parse::<T>().ok());
            match number
                .filter(|number| (least..=most).contains(number))
                .unwrap_or(value)
            {
                start if is_up && start < most => start + T::from(1),
                start if !is_up && start > least => start - T::from(1),
                start => start,
            }
        })
    };

    let text = match &*draft {
        Some(Draft::Typing(text) | Draft::Refused(text)) => text.clone(),
        None => value.to_string(),
    };
    let name = label.as_str();
    let refusal = matches!(*draft, Some(Draft::Refused(_))).then(|| {
        let [least, most, value] = [least, most, value].map(|number| number.to_string());
        say!(words, "field-refused", name, least, most, value)
    });
    html! {
        <div class="field">
            <span class="field-label" aria-hidden="true">{label}</span>
            <div class={classes!("number-field", (most.to_string().len() > 4).then_some("is-wide"))}>
                <Button
                    label={say!(words, "field-fewer", name)} icon={Icon::Minus} icon_only=true
                    disabled={value == least} on_press={step(false)}
                />
                <input
                    ref={&input} inputmode="numeric" autocomplete="off" aria-label={label}
                    aria-invalid={refusal.is_some().then_some("true")}
                    value={text} {oninput} {onchange}
                />
                <Button
                    label={say!(words, "field-more", name)} icon={Icon::Plus} icon_only=true
                    disabled={value == most} on_press={step(true)}
                />
            </div>
            if let Some(refusal) = refusal {
                <p class="field-error" role="alert">{refusal}</p>
            }
        </div>
    }
}

/// A text is passed on at once, or if a button is being pressed, when that is let go.
///
/// Pressing a button ends the typing. The new number may move the button from under the pointer,
/// and the click would then be lost. The text is still passed on before the click.
#[hook]
fn use_after_press(on_text: Callback<String>) -> Callback<String> {
    let is_pressing = use_mut_ref(|| false);
    let waiting = use_mut_ref(|| None);
    let on_press = {
        let is_pressing = is_pressing.clone();
        move |event: Event| *is_pressing.borrow_mut() = came_from(&event, "button, a")
    };
    let on_release = {
        let is_pressing = is_pressing.clone();
        let waiting = waiting.clone();
        let on_text = on_text.clone();
        Callback::from(move |_| {
            is_pressing.replace(false);
            if let Some(text) = waiting.take() {
                on_text.emit(text);
            }
        })
    };
    use_window_event("mousedown", on_press.into());
    // A context menu and a drag end a press with no release.
    use_window_capture("contextmenu", on_release.clone());
    use_window_capture("dragstart", on_release.clone());
    use_window_capture("mouseup", on_release);
    Callback::from(move |text| {
        if *is_pressing.borrow() {
            waiting.replace(Some(text));
        } else {
            on_text.emit(text);
        }
    })
}

fn typed_text(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
