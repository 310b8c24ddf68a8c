//! What a teacher needs: the full screen, a picture for slides, things to print, and a copy to take away.

use super::model::{Action, App};
use super::preferences::Preference;
use crate::trick::FULL_PACK;
use crate::trick::formats::link::{Link, Printout, Route};
use crate::web::browser::{document, file, fresh_seed};
use crate::web::components::{Button, Dialog, Icon, Switch};
use crate::web::drawing::picture;
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: App,
    pub dispatch: Callback<Action>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Classroom(Props { app, dispatch, on_close }: &Props) -> Html {
    let words = use_words();
    let seed = *use_memo((), |()| fresh_seed());
    let frame = app.frame();
    let has_no_table = frame.is_none();
    let present = {
        let on_close = on_close.clone();
        dispatch.reform(move |()| {
            on_close.emit(());
            // Browsers allow this only while they are handling the click.
            document::set_full_screen(true);
            Action::Present(true)
        })
    };
    let save_picture = move |()| {
        frame.as_ref().and_then(|frame| file::save("card-trick.svg", &picture(frame, words, &document::token)));
    };
    let item = |control: Html, why: AttrValue| html!(<li>{control}<p>{why}</p></li>);
    let link = |icon: Icon, label: AttrValue, href: String, download: Option<&'static str>| {
        html! {
            <a class="button" {href} {download}>{icon.view()}{label}</a>
        }
    };
    let print = |label, printout| link(Icon::Print, label, Link::from(Route::Print(printout)).fragment(), None);
    html! {
        <Dialog title={say!(words, "classroom")} {on_close}>
            <ul class="classroom">
                {item(
                    html! {
                        <Button label={say!(words, "present")} icon={Icon::Present} primary=true on_press={present} />
                    },
                    say!(words, "present-why"),
                )}
                {item(
                    html! {
                        <Switch
                            label={say!(words, "pseudocode")} on={app.preferences_in_effect().pseudocode}
                            on_change={dispatch.reform(|on| Action::Prefer(Preference::Pseudocode(on)))}
                        />
                    },
                    say!(words, "pseudocode-why"),
                )}
                {item(
                    html! {
                        <Button
                            label={say!(words, "picture")} icon={Icon::Save} disabled={has_no_table}
                            on_press={save_picture}
                        />
                    },
                    say!(words, "picture-why"),
                )}
                {item(print(say!(words, "worksheet"), Printout::Worksheet { seed }), say!(words, "worksheet-why"))}
                {item(print(say!(words, "mat"), Printout::Mat { cards: FULL_PACK }), say!(words, "mat-why"))}
                if let Some(address) = document::offline_copy() {
                    {item(
                        link(Icon::Save, say!(words, "offline"), address, Some("card-trick.html")),
                        say!(words, "offline-why"),
                    )}
                }
            </ul>
        </Dialog>
    }
}
