//! A screen lists what it offers to do next. Its buttons and the Enter key both go by that list.

use crate::formats::link::Link;
use crate::text::Message;
use crate::web::ui::{Button, Icon, Words};
use yew::prelude::*;

/// `A` is the screen's own kind of action.
#[derive(Clone, PartialEq)]
pub struct NextStep<A> {
    pub label: Message,
    pub command: StepCommand<A>,
    pub icon: Option<Icon>,
    /// The main step has the primary button, and Enter takes it.
    pub is_main: bool,
    pub is_disabled: bool,
}

#[derive(Clone, PartialEq)]
pub enum StepCommand<A> {
    Act(A),
    Follow(Link),
    Share,
}

impl<A> NextStep<A> {
    pub fn new(label: Message, command: StepCommand<A>) -> Self {
        Self {
            label,
            command,
            icon: None,
            is_main: false,
            is_disabled: false,
        }
    }

    pub fn act(label: Message, action: A) -> Self {
        Self::new(label, StepCommand::Act(action))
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

impl<A> StepCommand<A> {
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> StepCommand<B> {
        match self {
            Self::Act(action) => StepCommand::Act(wrap(action)),
            Self::Follow(link) => StepCommand::Follow(link),
            Self::Share => StepCommand::Share,
        }
    }
}

pub fn main_command<A>(steps: impl IntoIterator<Item = NextStep<A>>) -> Option<StepCommand<A>> {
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
            StepCommand::Act(action) => on_action.reform(move |()| action.clone()),
            StepCommand::Share => on_share.clone(),
            StepCommand::Follow(link) => {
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
