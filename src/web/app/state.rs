//! The page has one state, one type of action, and one reducer.

use super::environment::Environment;
use super::screen::Screen;
use super::store::StorageNews;
use crate::activity::code::{SandboxUse, Workbench};
use crate::activity::lesson::LessonLocation;
use crate::activity::{Arrival, Control};
use crate::formats::class::Hello;
use crate::formats::link::{Link, LinkError};
use crate::formats::printout::{MatRoute, WorksheetRoute};
use crate::formats::saved::Saved;
use crate::formats::stored::Preferences;
use crate::text::Message;
use crate::trick::FULL_PACK;
use crate::web::screens::class::{phone, teacher};
use crate::web::screens::{
    Effect, Preference, Settings, StepCommand, code, homework, lesson, main_command, odds, play,
    table,
};
use crate::web::ui::OpenedFile;
use std::rc::Rc;

/// Settings shows this until it is closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressReport {
    pub sentences: Vec<Message>,
    pub is_refusal: bool,
}

/// Each screen keeps its state while another is on show. An action copies only what it changes.
#[derive(Clone, PartialEq)]
pub struct App {
    pub screen: Screen,
    pub table: Rc<table::TableScreen>,
    pub play: Rc<play::PlayScreen>,
    pub lesson: Rc<lesson::LessonScreen>,
    pub odds: Rc<odds::OddsScreen>,
    pub code: Rc<code::CodeScreen>,
    pub class: Rc<teacher::ClassScreen>,
    pub join: Rc<phone::JoinScreen>,
    pub homework: Rc<homework::HomeworkScreen>,
    pub worksheet: WorksheetRoute,
    pub mat: MatRoute,

    pub dialog: Option<AppDialog>,
    pub progress_report: Option<ProgressReport>,
    pub settings: Settings,
    /// A damaged link stays in the address bar, to be mended.
    pub link_error: Option<LinkError>,
    /// While the browser refuses to store a change, this is what it still holds.
    pub last_written: Option<Rc<Saved>>,
    pub(super) requested: Requested,
}

/// The effects so far have asked the browser for all this. Only a difference makes a new effect.
#[derive(Clone, PartialEq)]
pub(super) struct Requested {
    pub link: Link,
    pub saved: Rc<Saved>,
    pub is_storage_protected: bool,
    hello: Option<Hello>,
    class_address: Option<String>,
    sandbox_use: Option<SandboxUse>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppDialog {
    Classroom,
    Share,
    Settings,
    Help,
}

pub enum Action {
    Table(table::Action),
    Play(play::Action),
    Lesson(lesson::Action),
    Odds(odds::Action),
    Code(code::Action),
    Class(teacher::Action),
    Join(phone::Action),
    Homework(homework::Action),
    SetWorksheetSeed(u64),
    SetMatCards(usize),

    PressKey(Control),
    PressEnter,
    OpenLink(String, Arrival),
    DismissLinkError,
    OpenDialog(AppDialog),
    CloseDialog,
    Prefer(Preference),
    Present(bool),
    SaveProgress,
    OpenProgress(OpenedFile),
    ForgetResultsAndPreferences,
    FollowStorage(Box<StorageNews>),
}

impl App {
    /// The app starts on the Table, until [`App::arrive`] opens the address.
    pub fn new(saved: Saved, environment: Environment) -> Self {
        let seed = environment.fresh_seed;
        let workbench = Workbench::new(saved.drafts.clone(), saved.code_language, saved.code_goal);
        let mut app = Self {
            screen: Screen::Table,
            table: table::TableScreen::new(saved.preferences, seed).into(),
            play: play::PlayScreen::new(environment.today).into(),
            lesson: lesson::LessonScreen::at(LessonLocation::start(seed)).into(),
            odds: odds::OddsScreen::new(seed).into(),
            code: code::CodeScreen::new(workbench).into(),
            class: Rc::default(),
            join: Rc::default(),
            homework: Rc::default(),
            worksheet: WorksheetRoute { seed },
            mat: MatRoute { cards: FULL_PACK },
            dialog: None,
            progress_report: None,
            settings: Settings::default(),
            link_error: None,
            last_written: None,
            requested: Requested {
                link: Link::to_page(Screen::Table.page()),
                saved: saved.clone().into(),
                is_storage_protected: false,
                hello: None,
                class_address: None,
                sandbox_use: None,
            },
        };
        app.load(saved);
        app
    }

    pub fn update(&mut self, action: Action, environment: Environment) -> Vec<Effect> {
        let is_link = matches!(action, Action::OpenLink(..));
        let before = self.clone();
        let mut effects = self.apply(action, environment);
        if !is_link {
            effects.extend(self.address_effect(&before));
        }
        effects.extend(self.effects_of_changes());
        effects
    }

    fn apply(&mut self, action: Action, environment: Environment) -> Vec<Effect> {
        let Environment { fresh_seed, today } = environment;
        match action {
            Action::Table(action) => {
                Rc::make_mut(&mut self.table).update(action, &mut self.settings, fresh_seed)
            }
            Action::Play(action) => Rc::make_mut(&mut self.play).update(action, today, fresh_seed),
            Action::Lesson(action) => Rc::make_mut(&mut self.lesson).update(action, fresh_seed),
            Action::Odds(action) => Rc::make_mut(&mut self.odds).update(action, fresh_seed),
            Action::Code(action) => Rc::make_mut(&mut self.code).update(action),
            Action::Class(action) => {
                return Rc::make_mut(&mut self.class).update(
                    action,
                    self.settings.appearance,
                    today,
                );
            }
            Action::Join(action) => return Rc::make_mut(&mut self.join).update(action),
            Action::Homework(action) => {
                return Rc::make_mut(&mut self.homework).update(action, today, fresh_seed);
            }
            Action::SetWorksheetSeed(seed) => self.worksheet.seed = seed,
            Action::SetMatCards(cards) => self.mat.cards = cards,

            Action::PressKey(control) => {
                if let Some(action) = self.action_for_key(control) {
                    return self.apply(action, environment);
                }
            }
            Action::PressEnter => match self.main_command() {
                Some(StepCommand::Act(action)) => return self.apply(action, environment),
                Some(StepCommand::Follow(link)) => {
                    return vec![Effect::FollowLink(
                        link.with_appearance(self.settings.appearance),
                    )];
                }
                Some(StepCommand::Share) => self.open_dialog(AppDialog::Share),
                None => {}
            },
            Action::OpenLink(address, arrival) => {
                return self.open_link(&address, arrival, environment);
            }
            Action::DismissLinkError => self.link_error = None,
            Action::OpenDialog(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::Prefer(preference) => self.settings.prefer(preference),
            Action::Present(is_presenting) => {
                self.settings.appearance.is_presenting = is_presenting;
                self.dialog = None;
            }
            Action::SaveProgress => return vec![self.save_progress()],
            Action::OpenProgress(file) => self.open_progress(file),
            Action::ForgetResultsAndPreferences => {
                self.settings.own = Preferences::default();
                Rc::make_mut(&mut Rc::make_mut(&mut self.play).saved).forget_results();
            }
            Action::FollowStorage(news) => self.follow_storage(*news),
        }
        Vec::new()
    }

    pub fn is_student_at_work(&self) -> bool {
        match self.screen {
            Screen::Join => self.join.is_in_class(),
            Screen::Homework => self.homework.is_students(),
            _ => false,
        }
    }

    /// On a screen with nothing to step through, the keys scroll as usual.
    pub fn takes_keys(&self) -> bool {
        self.action_for_key(Control::Forward).is_some()
    }

    fn action_for_key(&self, control: Control) -> Option<Action> {
        match self.screen {
            Screen::Table => Some(Action::Table(self.table.action_for_key(control))),
            Screen::Play => self.play.action_for_key(control).map(Action::Play),
            Screen::Lesson => Some(Action::Lesson(lesson::Action::Control(control))),
            Screen::Code => self.code.action_for_key(control).map(Action::Code),
            Screen::Class => self.class.action_for_key(control).map(Action::Class),
            Screen::Odds | Screen::Join | Screen::Homework | Screen::Worksheet | Screen::Mat => {
                None
            }
        }
    }

    fn main_command(&self) -> Option<StepCommand<Action>> {
        Some(match self.screen {
            Screen::Table => self.table.main_command()?.map(Action::Table),
            Screen::Play => self.play.main_command()?.map(Action::Play),
            Screen::Lesson => main_command([self.lesson.next_step()])?.map(Action::Lesson),
            Screen::Class => {
                StepCommand::Act(Action::Class(self.class.action_for_key(Control::Forward)?))
            }
            Screen::Odds
            | Screen::Code
            | Screen::Join
            | Screen::Homework
            | Screen::Worksheet
            | Screen::Mat => {
                return None;
            }
        })
    }

    /// A game pauses under a dialog, so that a shared link is the moment that was on show.
    fn open_dialog(&mut self, dialog: AppDialog) {
        self.dialog = Some(dialog);
        self.progress_report = None;
        Rc::make_mut(&mut self.table).table.playback.pause();
        Rc::make_mut(&mut self.code).workbench.pause();
    }

    /// Storage, the socket and the sandbox follow the state, whichever action has changed it.
    pub(super) fn effects_of_changes(&mut self) -> Vec<Effect> {
        let mut effects = self.storage_effects();
        let mut hello = None;
        let mut sandbox_use = None;
        match self.screen {
            Screen::Code => {
                effects.extend(Rc::make_mut(&mut self.code).ask_for_bundles());
                sandbox_use = self.code.sandbox_use();
            }
            Screen::Join if self.join.needs_seat() => effects.push(Effect::NewSeatSecret),
            Screen::Join => hello = self.join.hello(),
            Screen::Class => hello = self.class.hello(),
            Screen::Table | Screen::Play | Screen::Lesson | Screen::Odds => {}
            Screen::Homework | Screen::Worksheet | Screen::Mat => {}
        }

        let requested = &mut self.requested;
        if hello != requested.hello {
            requested.hello = hello.clone();
            effects.push(Effect::Connect(hello));
        }
        if sandbox_use != requested.sandbox_use {
            requested.sandbox_use = sandbox_use.clone();
            effects.push(Effect::UseSandbox(sandbox_use));
        }
        let class_address = self.class.address_for_phones();
        if class_address != requested.class_address {
            requested.class_address = class_address.clone();
            effects.extend(class_address.map(Effect::SetClassAddress));
        }
        effects
    }
}
