//! This text box can mark a part of its text.
//!
//! A `textarea` can't style its text, so a copy with the mark lies behind it. The copy also sets
//! the height, and the two scroll together inside one frame.

use crate::web::ui::{say, use_words};
use std::ops::Range;
use std::rc::Rc;
use web_sys::{Element, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Rc<str>,
    /// The range counts bytes of `text`.
    pub marked: Option<Range<usize>>,
    pub autofocus: bool,
    pub on_text: Callback<Rc<str>>,
}

#[component]
pub fn MarkedTextBox(props: &Props) -> Html {
    let words = use_words();
    let text = &props.text;
    let mark = use_node_ref();
    use_effect_with((mark.clone(), props.marked.clone()), |(mark, _)| {
        if let Some(mark) = mark.cast::<Element>() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            mark.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    let oninput = props.on_text.reform(|event: InputEvent| {
        let text_box: HtmlTextAreaElement = event.target_unchecked_into();
        text_box.value().into()
    });
    html! {
        <div class="deck-box">
            <div class="deck-copy" aria-hidden="true" translate="no">
                if let Some(Range { start, end }) = props.marked.clone() {
                    {&text[..start]}<mark ref={mark}>{&text[start..end]}</mark>{&text[end..]}
                } else {
                    {&**text}
                }
            </div>
            <textarea
                id="deck-text" rows="3" autofocus={props.autofocus} spellcheck="false"
                autocapitalize="off" placeholder={say!(words, "deck-example")}
                aria-invalid={props.marked.is_some().then_some("true")} aria-describedby="deck-note"
                value={text.clone()} {oninput}
            />
        </div>
    }
}
