use super::Sentences;
use crate::text::Message;
use crate::web::ui::{Icon, use_words};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct OutcomeLabel {
    pub won: bool,
    pub text: Message,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sentences: Vec<Message>,
    pub outcome: Option<OutcomeLabel>,
    /// During autoplay a screen reader is told only the step where it stops.
    pub is_playing: bool,
    pub children: Html,
}

#[component]
pub fn NarrationBar(
    Props {
        sentences,
        outcome,
        is_playing,
        children,
    }: &Props,
) -> Html {
    let words = use_words();
    let data_outcome = outcome
        .as_ref()
        .map(|outcome| if outcome.won { "won" } else { "lost" });
    html! {
        <div class="narration" data-outcome={data_outcome}>
            <p role="status" aria-live={if *is_playing { "off" } else { "polite" }}>
                if let Some(OutcomeLabel { won, text }) = outcome {
                    <strong class="verdict">
                        {(if *won { Icon::Check } else { Icon::Close }).view()}
                        {words.say(text.clone())}
                    </strong>
                    {" "}
                }
                <Sentences messages={sentences.clone()} />
            </p>
            <div class="narration-actions">{children.clone()}</div>
        </div>
    }
}
