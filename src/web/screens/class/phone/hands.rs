//! In a show of hands, a student picks their number in the register, and types each part's code.

use super::model::{Action, HandsPhone};
use super::task::PhoneTask;
use crate::activity::class::{PartCodes, PhoneView};
use crate::formats::class::Denial;
use crate::text::{Message, message};
use crate::web::screens::class::OneFieldForm;
use crate::web::screens::class::trouble::warning;
use crate::web::ui::{Button, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hands: HandsPhone,
    /// The phone has no view until its student has picked a number.
    pub view: Option<PhoneView>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn HandsView(
    Props {
        hands,
        view,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let plan = hands.class.plan();
    let codes = use_memo(plan, |&plan| PartCodes::new(plan));
    let pick = |number| on_action.reform(move |()| Action::PickNumber(number));
    let Some(view) = view else {
        return html! {
            <div class="class-message is-high">
                <h2>{say!(words, "hands-pick-number")}</h2>
                <div class="register">
                    for number in 1..=plan.students {
                        <Button label={number.to_string()} on_press={pick(Some(number))} />
                    }
                </div>
                <p class="aside">{say!(words, "hands-share-phone")}</p>
            </div>
        };
    };
    let on_submit = {
        let on_action = on_action.clone();
        move |typed: String| {
            on_action.emit(Action::GoOn(codes.commands(&typed).map_err(Message::from)?));
            Ok(())
        }
    };
    html! {
        <>
            <PhoneTask view={view.clone()} on_act={on_action.reform(Action::Act)} on_change_number={pick(None)} />
            <OneFieldForm
                label={message!("hands-next-code")} button={message!("hands-go")} is_for_digits=true {on_submit}
            />
            {warning(hands.refusal.map(|refusal| Denial::ByRoom(refusal).into()))}
        </>
    }
}
