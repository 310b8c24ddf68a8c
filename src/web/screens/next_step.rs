//! A screen lists what it offers to do next. Its buttons and the Enter key both go by that list.

use crate::formats::link::Link;
use crate::text::Message;
use crate::web::ui::{Button, Icon, Words};
use yew::prelude::*;

/// `A` is the screen's own kind of action.
#[derive(Clone, PartialEq)]
pub struct NextStep<A> {
    pub label: Message,
    pub command: Command<A>,
    pub icon: Option<Icon>,
    /// The main step has the primary button, and Enter takes it.
    pub is_main: bool,
    pub is_disabled: bool,
}

#[derive(Clone, PartialEq)]
pub enum Command<A> {
    Act(A),
    Follow(Link),
    Share,
}

impl<A> NextStep<A> {
    pub fn new(label: Message, command: Command<A>) -> Self {
        Self {
            label,
            command,
            icon: None,
            is_main: false,
            is_disabled: false,
        }
    }

    pub fn act(label: Message, action: A) -> Self {
        Self::new(label, Command::Act(action))
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        let icon = Some(icon);
        Self { icon, ..self }
    }

    pub fn main(self) -> Self {
        self.main_if(true)
    }

    pub fn main_if(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn disabled_if(self, is_disabled: bool) -> Self {
        Self {
            is_disabled,
            ..self
        }
    }
}

impl<A> Command<A> {
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Command<B> {
        match self {
            Self::Act(action) => Command::Act(wrap(action)),
            Self::Follow(link) => Command::Follow(link),
            Self::Share => Command::Share,
        }
    }
}

pub fn main_command<A>(steps: impl IntoIterator<Item = NextStep<A>>) -> Option<Command<A>> {
    let main = steps.into_iter().find(|step| step.is_main)?;
    Some(main.command)
}

pub fn next_step_buttons<A: Clone + 'static>(
    words: Words,
    steps: impl IntoIterator<Item = NextStep<A>>,
    on_action: &Callback<A>,
    on_share: &Callback<()>,
) -> Html {
    let button = |step: NextStep<A>| {
        let label = words.say(step.label);
        let on_press = match step.command {
            Command::Act(action) => on_action.reform(move |()| action.clone()),
            Command::Share => on_share.clone(),
            Command::Follow(link) => {
                let class = classes!("button", step.is_main.then_some("button-primary"));
                return html!(<a {class} href={link.to_string()}>{label}</a>);
            }
        };
        html! {
            <Button {label} icon={step.icon} primary={step.is_main} disabled={step.is_disabled} {on_press} />
        }
    };
    steps.into_iter().map(button).collect()
}
