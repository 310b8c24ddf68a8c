//! A modal dialog, open for as long as it is drawn. The browser traps and returns the focus.

use super::events::emit_some;
use super::{Button, Icon};
use crate::web::browser::came_from;
use crate::web::words::{say, use_words};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub wide: bool,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let words = use_words();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    // On the press, so that a text selection that ends outside doesn't close it.
    let on_backdrop = |event: MouseEvent| (!came_from(&event, ".dialog-body")).then_some(());
    html! {
        <dialog
            ref={node}
            class={classes!("dialog", props.wide.then_some("dialog-wide"))}
            aria-label={&props.title}
            onclose={props.on_close.reform(|_| ())}
            onmousedown={emit_some(&props.on_close, on_backdrop)}
        >
            <div class="dialog-body">
                <header>
                    <h2>{&props.title}</h2>
                    <Button label={say!(words, "close")} icon={Icon::Close} icon_only=true on_press={&props.on_close} />
                </header>
                {props.children.clone()}
            </div>
        </dialog>
    }
}
