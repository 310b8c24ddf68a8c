//! The page shows a printout as it will look, under its one setting.

use crate::web::browser::window;
use crate::web::ui::{Button, Icon, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub instructions: AttrValue,
    pub setting: Html,
    /// The children are the sheets of paper.
    pub children: Html,
}

#[component]
pub fn PrintoutPage(props: &Props) -> Html {
    let words = use_words();
    let print = |()| {
        let _ = window().print();
    };
    html! {
        <main class="page printout">
            <div class="page-heading">
                <h2>{&props.title}</h2>
                <div class="toolbar-group">
                    {props.setting.clone()}
                    <Button
                        label={say!(words, "print")} icon={Icon::Print} primary=true
                        on_press={print}
                    />
                </div>
            </div>
            <p>{&props.instructions}</p>
            <div class="papers">{props.children.clone()}</div>
        </main>
    }
}
