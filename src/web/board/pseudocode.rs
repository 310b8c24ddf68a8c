use crate::trick::{Frame, PseudocodeLine, Role};
use crate::web::ui::{Words, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
}

#[component]
pub fn PseudocodePanel(Props { frame }: &Props) -> Html {
    let words = use_words();
    let pseudocode = frame.pseudocode();
    let listing = |title: AttrValue, role, lines: &[PseudocodeLine]| {
        // No line is current while a person plays this role in a way of their own.
        let is_followed = frame.solver_played(role);
        html! {
            <div>
                <h2>{title}</h2>
                <ol>{for lines.iter().map(|own| line(words, own, is_followed))}</ol>
            </div>
        }
    };
    html! {
        <section
            class="panel beside pseudocode" tabindex="0" aria-label={say!(words, "pseudocode")}
        >
            {listing(say!(words, "code-first"), Role::First, &pseudocode.first)}
            {listing(say!(words, "code-second"), Role::Second, &pseudocode.second)}
        </section>
    }
}

fn line(words: Words, line: &PseudocodeLine, is_followed: bool) -> Html {
    html! {
        <li
            class={classes!(line.is_inside_loop.then_some("is-inside"))}
            aria-current={(is_followed && line.is_current).then_some("step")}
        >
            {words.say(&line.text)}
        </li>
    }
}
