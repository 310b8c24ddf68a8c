//! The lobby says how to join, in type for the back of a room, and shows the names as they come.

use super::model::Action;
use super::names::Names;
use crate::formats::class::{JoinInfo, JoinRoute};
use crate::formats::link::Route;
use crate::web::ui::{Choice, Icon, QrCode, Words, say, use_words};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

const MILLISECONDS_BEFORE_DOUBT: u32 = 60_000;

#[derive(Clone, PartialEq)]
pub struct Invitation {
    pub join_info: JoinInfo,
    /// The teacher has picked this one of the server's addresses.
    pub address: String,
}

impl Invitation {
    /// This address, with the room's code after it, leads to the room.
    pub fn to_type(&self) -> &str {
        self.address.trim_start_matches("http://")
    }

    fn link(&self) -> String {
        let join = JoinRoute {
            room: Some(self.join_info.room.clone()),
            pass: Some(self.join_info.pass.clone()),
        };
        join.link().address(&self.address)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub names: Names,
    pub invitation: Option<Invitation>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Lobby(
    Props {
        names,
        invitation,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let students = &names.view.students;
    let has_waited = use_state_eq(|| false);
    use_effect_with(has_waited.setter(), |has_waited| {
        let has_waited = has_waited.clone();
        let timer = Timeout::new(MILLISECONDS_BEFORE_DOUBT, move || has_waited.set(true));
        || drop(timer)
    });
    html! {
        <div class="lobby">
            if let Some(invitation) = invitation {
                <QrCode text={invitation.link()} />
            } else {
                <p class="lobby-no-code">{say!(words, "class-no-code")}</p>
            }
            <div>
                if let Some(invitation) = invitation {
                    <p>{say!(words, "class-scan")}</p>
                    <p class="lobby-address" translate="no">
                        {invitation.to_type()}<wbr /><b>{invitation.join_info.room.to_string()}</b>
                    </p>
                    {address_choice(words, invitation, on_action)}
                    if students.is_empty() && *has_waited {
                        <p class="lobby-doubt" role="alert">{Icon::Warning.view()}{say!(words, "class-nobody")}</p>
                    }
                }
                <ul class="lobby-names" style={format!("--count:{}", students.len())} translate="no">
                    for student in students {
                        <li
                            key={student.id} data-student={names.of(student)} dir="auto"
                            class={classes!((!student.is_connected).then_some("is-offline"))}
                        >
                            {names.of(student)}
                        </li>
                    }
                </ul>
            </div>
        </div>
    }
}

fn address_choice(words: Words, invitation: &Invitation, on_action: &Callback<Action>) -> Html {
    let addresses = invitation.join_info.addresses.clone();
    let host = |address: &String| {
        address
            .trim_start_matches("http://")
            .trim_end_matches('/')
            .to_owned()
            .into()
    };
    let options: Vec<_> = addresses.iter().map(host).enumerate().collect();
    let value = addresses
        .iter()
        .position(|own| *own == invitation.address)
        .unwrap_or(0);
    html! {
        if options.len() > 1 {
            <Choice<usize>
                label={say!(words, "class-address")} {options} {value}
                on_change={on_action.reform(move |index: usize| Action::PickAddress(addresses[index].clone()))}
            />
        }
    }
}
