use super::{Button, Icon, say, use_words};
use crate::text::Message;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Success,
    Remark,
    Error,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sentences: Vec<Message>,
    #[prop_or_default]
    pub tone: Tone,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Notice(
    Props {
        sentences,
        tone,
        on_dismiss,
        children,
    }: &Props,
) -> Html {
    let words = use_words();
    let (icon, class, role) = match tone {
        Tone::Success => (Icon::Check, "notice", "status"),
        Tone::Remark => (Icon::Hint, "notice is-remark", "status"),
        Tone::Error => (Icon::Warning, "notice is-error", "alert"),
    };
    html! {
        <div {class}>
            {icon.view()}
            <div>
                <p {role}>{words.say_all(sentences)}</p>
                {children.clone()}
            </div>
            if let Some(on_press) = on_dismiss {
                <Button label={say!(words, "dismiss")} icon={Icon::Close} icon_only=true {on_press} />
            }
        </div>
    }
}
