//! This dialog has a teacher's tools: a live class, the full screen, printouts and a copy.

use super::save_offline_copy::{OFFLINE_COPY, SaveOfflineCopy};
use super::state::Action;
use crate::activity::class::LessonPart;
use crate::formats::class::{ClassRoute, JoinRoute};
use crate::formats::homework::HomeworkRoute;
use crate::formats::link::{Link, Route};
use crate::formats::printout::{MatRoute, WorksheetRoute};
use crate::trick::FULL_PACK;
use crate::web::browser::{document, files, fresh_seed};
use crate::web::screens::Preference;
use crate::web::ui::{Button, Dialog, Icon, Switch, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The link leads to what is on show, with every setting.
    pub link: Link,
    pub shows_pseudocode: bool,
    pub dispatch: Callback<Action>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Classroom(
    Props {
        link,
        shows_pseudocode,
        dispatch,
        on_close,
    }: &Props,
) -> Html {
    let words = use_words();
    let seed = *use_memo((), |()| fresh_seed());
    let present = dispatch.reform(|()| {
        // Browsers allow this only while they are handling the click.
        document::enter_full_screen();
        Action::Present(true)
    });
    let on_pseudocode = dispatch.reform(|is_on| Action::Prefer(Preference::Pseudocode(is_on)));
    html! {
        <Dialog title={say!(words, "classroom")} wide=true {on_close}>
            <ul class="tools">
                <li>
                    <a class="button button-primary" href={ClassRoute::GUIDE.href()} onclick={on_close.reform(|_| ())}>
                        {Icon::Ring.view()}{say!(words, "class-run")}
                    </a>
                    <p>{say!(words, "class-run-why")}</p>
                </li>
                if files::class_server().is_some() {
                    <li>
                        <a class="button" href={JoinRoute::default().href()}>
                            {Icon::Cards.view()}{say!(words, "join-title")}
                        </a>
                        <p>{say!(words, "class-join-why")}</p>
                    </li>
                }
                <li>
                    <a class="button" href={ClassRoute::rehearsal(seed, LessonPart::Lobby).href()}>
                        {Icon::Play.view()}{say!(words, "class-rehearse")}
                    </a>
                    <p>{say!(words, "class-rehearse-why")}</p>
                </li>
                <li>
                    <a class="button" href={HomeworkRoute::Marks(None).href()}>
                        {Icon::Check.view()}{say!(words, "homework")}
                    </a>
                    <p>{say!(words, "homework-why")}</p>
                </li>
                <li>
                    <Button
                        label={say!(words, "present")} icon={Icon::Present}
                        on_press={present}
                    />
                    <p>{say!(words, "present-why")}</p>
                </li>
                <li>
                    <Switch
                        label={say!(words, "pseudocode")} is_on={*shows_pseudocode}
                        on_change={on_pseudocode}
                    />
                    <p>{say!(words, "pseudocode-why")}</p>
                </li>
                <li>
                    <a class="button" href={WorksheetRoute { seed }.href()}>
                        {Icon::Print.view()}{say!(words, "worksheet")}
                    </a>
                    <p>{say!(words, "worksheet-why")}</p>
                </li>
                <li>
                    <a class="button" href={MatRoute { cards: FULL_PACK }.href()}>
                        {Icon::Print.view()}{say!(words, "mat")}
                    </a>
                    <p>{say!(words, "mat-why")}</p>
                </li>
                if files::packaged_address(OFFLINE_COPY).is_some() {
                    <SaveOfflineCopy link={link.clone()} />
                }
            </ul>
        </Dialog>
    }
}
