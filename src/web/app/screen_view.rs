//! The screen on show gets its own state, and a callback for its own kind of action.

use super::screen::Screen;
use super::state::{Action, App, AppDialog};
use crate::web::screens::Preference;
use crate::web::screens::class::phone::JoinView;
use crate::web::screens::class::teacher::ClassView;
use crate::web::screens::code::CodeView;
use crate::web::screens::homework::HomeworkView;
use crate::web::screens::lesson::LessonView;
use crate::web::screens::odds::OddsView;
use crate::web::screens::play::PlayView;
use crate::web::screens::printout::{MatView, WorksheetView};
use crate::web::screens::table::TableView;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: Rc<App>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn ScreenView(Props { app, dispatch }: &Props) -> Html {
    let on_table = use_sender(dispatch, Action::Table);
    let on_play = use_sender(dispatch, Action::Play);
    let on_lesson = use_sender(dispatch, Action::Lesson);
    let on_odds = use_sender(dispatch, Action::Odds);
    let on_code = use_sender(dispatch, Action::Code);
    let on_class = use_sender(dispatch, Action::Class);
    let on_join = use_sender(dispatch, Action::Join);
    let on_homework = use_sender(dispatch, Action::Homework);
    let on_speed = use_sender(dispatch, |speed| Action::Prefer(Preference::Speed(speed)));
    let on_share = use_sender(dispatch, |()| Action::OpenDialog(AppDialog::Share));
    let has_unsaved_work = app.has_unsaved_work();
    match app.screen {
        Screen::Table => html! {
            <TableView
                screen={&app.table} shows_pseudocode={app.settings.in_effect().shows_pseudocode}
                is_deck_unsaved={has_unsaved_work} on_action={on_table} {on_speed}
            />
        },
        Screen::Play => {
            html!(<PlayView screen={&app.play} {has_unsaved_work} on_action={on_play} {on_share} />)
        }
        Screen::Lesson => html!(<LessonView screen={&app.lesson} on_action={on_lesson} />),
        Screen::Odds => html!(<OddsView screen={&app.odds} on_action={on_odds} />),
        Screen::Code => {
            html!(<CodeView screen={&app.code} {has_unsaved_work} on_action={on_code} {on_speed} />)
        }
        Screen::Class => html!(<ClassView screen={&app.class} on_action={on_class} />),
        Screen::Join => html!(<JoinView screen={&app.join} on_action={on_join} />),
        Screen::Homework => {
            html!(<HomeworkView screen={&app.homework} {has_unsaved_work} on_action={on_homework} />)
        }
        Screen::Worksheet => html! {
            <WorksheetView seed={app.worksheet.seed} on_seed={dispatch.reform(Action::SetWorksheetSeed)} />
        },
        Screen::Mat => {
            html!(<MatView cards={app.mat.cards} on_cards={dispatch.reform(Action::SetMatCards)} />)
        }
    }
}

/// The callback stays equal from render to render, so whatever takes it needn't redraw.
#[hook]
fn use_sender<T: 'static>(dispatch: &Callback<Action>, wrap: fn(T) -> Action) -> Callback<T> {
    use_callback(dispatch.clone(), move |value, to| to.emit(wrap(value)))
}
