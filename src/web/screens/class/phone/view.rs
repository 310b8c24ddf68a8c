//! The phone asks for the code if the link has none, then for a name, and then shows each task.

use super::hands::HandsView;
use super::joining::{code_form, name_form};
use super::model::{Action, JoinScreen, Seating};
use super::task::PhoneTask;
use crate::formats::class::{ClientMessage, JoinRoute};
use crate::formats::link::Route;
use crate::text::message;
use crate::web::browser::use_wake_lock;
use crate::web::screens::class::trouble::{problem, waiting, warning};
use crate::web::ui::{say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<JoinScreen>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn JoinView(Props { screen, on_action }: &Props) -> Html {
    let words = use_words();
    use_wake_lock();
    let exchange = &screen.exchange;
    let another_code = html! {
        <a class="button" href={JoinRoute::NoRoom.href()}>{say!(words, "join-another")}</a>
    };
    let content = match (&screen.hands, screen.room(), &screen.seating) {
        (Some(hands), ..) => {
            html!(<HandsView hands={hands.clone()} view={screen.phone_view()} {on_action} />)
        }
        (_, None, _) => code_form(words, screen.last_room(), on_action),
        _ if !screen.is_in_class() => waiting(words, exchange, another_code),
        (.., Some(Seating::Seated(view))) => {
            let unanswered = match exchange.unanswered() {
                Some(&ClientMessage::Act(_, action)) => Some(action),
                _ => None,
            };
            let no_teacher = screen
                .is_teacher_away
                .then(|| message!("phone-teacher-away"));
            html! {
                <>
                    <PhoneTask view={view.clone()} {unanswered} on_act={on_action.reform(Action::Act)} />
                    {warning(problem(exchange).or(no_teacher))}
                </>
            }
        }
        (_, Some(room), _) => name_form(words, screen, room, on_action),
    };
    html!(<main class="screen phone">{content}</main>)
}
