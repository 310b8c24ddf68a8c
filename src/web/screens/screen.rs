//! What a screen supplies. The app knows no more about any screen than this.

use super::Share;
use crate::activity::{Arrival, Control};
use crate::formats::link::{Look, Route};
use crate::formats::stored::{Preferences, Stored};
use crate::text::Message;
use crate::trick::{Frame, Pack};
use crate::web::board::Picture;
use std::rc::Rc;
use time::Date;
use yew::prelude::*;

/// A screen's state. It is plain Rust, and lasts while other screens are on show.
pub trait Screen: Clone + PartialEq + 'static {
    type Route: Route + PartialEq;
    type Action: 'static;
    type View: BaseComponent<Properties = ScreenProps<Self>>;

    const HAS_TAB: bool = true;

    fn title() -> Message;

    /// As it is before any link has been opened.
    fn restore(stored: &Stored, fresh_seed: u64) -> Self;

    /// Another tab has changed what is stored.
    fn follow(&mut self, _stored: &Stored) {}

    fn open(&mut self, route: Self::Route, arrival: Arrival, context: &mut Context);

    /// What the address bar should say. Opening it has to bring back what is on show.
    fn route(&self) -> Self::Route;

    fn apply(&mut self, action: Self::Action, context: &mut Context);

    /// What the keys and a clicker do here. While [`Control::Forward`] does nothing, all of them
    /// scroll as usual.
    fn action_for_key(&self, _control: Control) -> Option<Self::Action> {
        None
    }

    /// A dialog has opened over it.
    fn pause(&mut self) {}

    /// A link is being opened, which may lead anywhere.
    fn leave(&mut self) {}

    /// Sets the pairs that [`Screen::restore`] and [`Screen::follow`] read.
    fn store(&self, _stored: &mut Stored) {}

    /// The person has asked in the settings for their results to be forgotten.
    fn forget_results(&mut self) {}

    /// The likeliest first. There has to be one.
    fn shares(&self) -> Vec<Share> {
        vec![Share::page(self.route().link())]
    }

    /// For "Save as SVG".
    fn picture(&self) -> Option<Picture> {
        None
    }

    /// For "Save as GIF": each step of the game on show, as far as the person may see it.
    fn film(&self) -> Vec<Frame> {
        Vec::new()
    }

    fn card_style(&self) -> CardStyle {
        CardStyle::Numbers
    }

    /// The playing cards that are shown, where faces are.
    fn pack(&self) -> Pack {
        Pack::FULL
    }
}

/// What lies outside a screen's own state.
pub struct Context<'a> {
    /// Decides whatever is left to chance, which keeps a screen's state a pure function.
    pub fresh_seed: u64,
    pub today: Date,
    pub preferences: &'a mut Preferences,
    /// Which of those the link overrides.
    pub look: &'a mut Look,
}

/// What cards may be called on a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardStyle {
    /// As programs have them, whatever the person prefers.
    NumbersFromZero,
    Numbers,
    NumbersOrFaces,
}

#[derive(Properties)]
pub struct ScreenProps<S: Screen> {
    pub screen: Rc<S>,
    /// As they are in effect, with whatever the link overrides.
    pub preferences: Preferences,
    /// Whether something that this screen stores could not be saved.
    pub has_unsaved_work: bool,
    /// It stays equal from render to render.
    pub on_action: Callback<S::Action>,
    /// Opens the dialog with [`Screen::shares`].
    pub on_share: Callback<()>,
}

// Deriving these two would ask the same of the actions.
impl<S: Screen> Clone for ScreenProps<S> {
    fn clone(&self) -> Self {
        Self {
            screen: self.screen.clone(),
            on_action: self.on_action.clone(),
            on_share: self.on_share.clone(),
            ..*self
        }
    }
}

impl<S: Screen> PartialEq for ScreenProps<S> {
    fn eq(&self, other: &Self) -> bool {
        self.screen == other.screen
            && self.preferences == other.preferences
            && self.has_unsaved_work == other.has_unsaved_work
            && self.on_action == other.on_action
            && self.on_share == other.on_share
    }
}
