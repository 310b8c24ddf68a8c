//! Only a link leads back to a teacher's classes, so signing out shows it once more.

use crate::web::screens::class::teacher::model::Action;
use crate::web::ui::{Button, CopyBox, Dialog, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub own_link: AttrValue,
    pub has_other_links: bool,
    pub on_action: Callback<Action>,
    pub on_close: Callback<()>,
}

#[component]
pub fn SignOutDialog(
    Props {
        own_link,
        has_other_links,
        on_action,
        on_close,
    }: &Props,
) -> Html {
    let words = use_words();
    html! {
        <Dialog title={say!(words, "classes-sign-out")} {on_close}>
            <p>{say!(words, "classes-sign-out-why")}</p>
            <CopyBox label={say!(words, "share-link")} text={own_link} waits_for_press=true />
            if *has_other_links {
                <p class="callout">{say!(words, "classes-sign-out-others")}</p>
            }
            <div class="button-row">
                <Button label={say!(words, "classes-sign-out")} on_press={on_action.reform(|()| Action::SignOut)} />
            </div>
        </Dialog>
    }
}
