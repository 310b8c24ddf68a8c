//! Chooses between the guide, a live room and a rehearsal, and saves the results of either.

use super::guide::Guide;
use super::live::LiveView;
use super::model::{Action, ClassScreen, Mode};
use super::rehearsal::RehearsalView;
use crate::web::browser::files;
use crate::web::screens::ScreenProps;
use yew::prelude::*;

#[component]
pub fn ClassView(props: &ScreenProps<ClassScreen>) -> Html {
    let ScreenProps {
        screen, on_action, ..
    } = props;
    use_effect_with(
        (screen.download.clone(), on_action.clone()),
        |(download, on_action)| {
            if let Some(csv) = download {
                files::save("card-trick-class.csv", csv);
                on_action.emit(Action::NoteResultsSaved);
            }
        },
    );
    match &screen.mode {
        Mode::Guide => html!(<Guide desk={screen.desk.clone()} />),
        Mode::Live(live) => html!(<LiveView {screen} live={live.clone()} {on_action} />),
        Mode::Rehearsal(rehearsal) => {
            html!(<RehearsalView {rehearsal} shows_notes={screen.shows_notes} {on_action} />)
        }
    }
}
