//! Ending a class is the one thing that deletes, so it asks first.

use super::class_name::class_name;
use super::model::Action;
use crate::formats::class::{ClassSummary, ClientMessage};
use crate::web::ui::{Button, Dialog, Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub classes: Vec<ClassSummary>,
    pub on_action: Callback<Action>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EndDialog(
    Props {
        classes,
        on_action,
        on_close,
    }: &Props,
) -> Html {
    let words = use_words();
    let rooms = Vec::from_iter(classes.iter().map(|class| class.room.clone()));
    let ask = |request: ClientMessage| on_action.reform(move |()| Action::Ask(request.clone()));
    let on_end = {
        let end = ask(ClientMessage::End(rooms.clone()));
        let on_close = on_close.clone();
        move |()| {
            end.emit(());
            on_close.emit(());
        }
    };
    html! {
        <Dialog title={say!(words, "class-end-ask", classes = rooms.len())} {on_close}>
            for class in classes {
                <p>
                    <b translate="no"><bdi>{class_name(words, class)}</bdi></b>{" · "}
                    {say!(words, "class-size", students = class.students)}
                </p>
            }
            <p>{say!(words, "class-end-why")}</p>
            <div class="button-row">
                if let [room] = &rooms[..] {
                    <Button
                        label={say!(words, "class-save")} icon={Icon::Save} primary=true
                        on_press={ask(ClientMessage::Results(room.clone()))}
                    />
                }
                <Button label={say!(words, "class-end")} on_press={on_end} />
            </div>
        </Dialog>
    }
}
