//! A dialog is modal, and open for as long as it is drawn. The browser traps and returns the focus.

use super::{Button, Icon, emit_some, say, use_words};
use crate::web::browser::elements::came_from;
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
pub fn Dialog(
    Props {
        title,
        on_close,
        wide,
        children,
    }: &Props,
) -> Html {
    let words = use_words();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog: HtmlDialogElement = node.cast().expect("the dialog is drawn");
        let _ = dialog.show_modal();
        move || dialog.close()
    });
    // The dialog closes on a press and not a click, so a text selection may end outside it.
    let on_backdrop = |event: MouseEvent| (!came_from(&event, ".dialog-body")).then_some(());
    html! {
        <dialog
            ref={node} class={classes!("dialog", wide.then_some("dialog-wide"))} aria-label={title}
            onclose={on_close.reform(|_| ())} onmousedown={emit_some(on_close, on_backdrop)}
        >
            <div class="dialog-body">
                <header>
                    <h2>{title}</h2>
                    <Button
                        label={say!(words, "close")} icon={Icon::Close} icon_only=true
                        on_press={on_close}
                    />
                </header>
                {children.clone()}
            </div>
        </dialog>
    }
}
