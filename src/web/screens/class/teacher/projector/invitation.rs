//! The invitation is a QR code, and the address for whoever can't scan that.

use crate::web::screens::class::teacher::lesson::{Invitation, LessonProps};
use crate::web::screens::class::teacher::model::Action;
use crate::web::ui::{Choice, Icon, QrCode, Words, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: Invitation,
}

#[component]
pub fn InvitationView(Props { invitation }: &Props) -> Html {
    let words = use_words();
    html! {
        <>
            <a class="lobby-code" data-join="" href={&invitation.address} target="_blank">
                <QrCode text={&invitation.address} />
            </a>
            <div class="lobby-address">
                <p>{say!(words, "class-scan")}</p>
                if let Some(live) = &invitation.live {
                    <p translate="no">{live.to_type()}<wbr /><b>{live.join_info.room.to_string()}</b></p>
                } else {
                    <p class="is-long" translate="no">{invitation.address.trim_start_matches("https://")}</p>
                }
                if !invitation.is_reachable {
                    <p class="lobby-doubt">{Icon::Warning.view()}{say!(words, "class-unreachable")}</p>
                }
            </div>
        </>
    }
}

/// A machine with one address has nothing to choose.
pub fn address_choice(words: Words, lesson: &LessonProps) -> Option<Html> {
    let live = lesson
        .live()
        .filter(|own| own.join_info.addresses.len() > 1)?;
    let addresses = live.join_info.addresses.clone();
    let host = |address: &String| {
        AttrValue::from(
            address
                .trim_start_matches("http://")
                .trim_end_matches('/')
                .to_owned(),
        )
    };
    let options: Vec<_> = addresses.iter().map(host).enumerate().collect();
    let value = addresses.iter().position(|own| *own == live.site)?;
    let pick = move |index: usize| Action::PickAddress(addresses[index].clone());
    Some(html! {
        <Choice<usize>
            label={say!(words, "class-address")} {options} {value} on_change={lesson.on_action.reform(pick)}
        />
    })
}
