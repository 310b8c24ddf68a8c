//! The language, the theme, how cards are named, and what is stored.

use super::model::Action;
use super::preferences::{Preference, Preferences};
use crate::text::{Catalogue, message};
use crate::trick::formats::link::{LANGUAGES, THEMES};
use crate::web::components::{Button, Choice, Dialog};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub preferences: Preferences,
    pub language: &'static str,
    pub dispatch: Callback<Action>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reset {
    Offered,
    Asked,
    Done,
}

#[component]
pub fn Settings(Props { preferences, language, dispatch, on_close }: &Props) -> Html {
    let words = use_words();
    let reset = use_state(|| Reset::Offered);
    let go_to = |stage| {
        let (reset, dispatch) = (reset.setter(), dispatch.clone());
        move |()| {
            reset.set(stage);
            if stage == Reset::Done {
                dispatch.emit(Action::Reset);
            }
        }
    };
    let prefer = |choose: fn(usize) -> Preference| dispatch.reform(move |index| Action::Prefer(choose(index)));
    let own_name = |code: &&str| Catalogue::of(code).say(&message!("language-name")).into();
    let themes = vec![
        say!(words, "theme-system"),
        say!(words, "theme-light"),
        say!(words, "theme-dark"),
        say!(words, "theme-projector"),
    ];
    html! {
        <Dialog title={say!(words, "settings")} {on_close}>
            <Choice
                label={say!(words, "language")} options={LANGUAGES.iter().map(own_name).collect::<Vec<_>>()}
                value={LANGUAGES.iter().position(|known| known == language).unwrap_or(0)}
                on_change={prefer(|index| Preference::Language(LANGUAGES[index]))}
            />
            <Choice
                label={say!(words, "theme")}
                options={themes}
                value={THEMES.iter().position(|&theme| Some(theme) == preferences.theme).map_or(0, |index| index + 1)}
                on_change={prefer(|index| Preference::Theme(index.checked_sub(1).map(|index| THEMES[index])))}
            />
            <Choice
                label={say!(words, "numbering")}
                options={vec![say!(words, "numbering-zero"), say!(words, "numbering-one")]}
                value={usize::from(preferences.from_one)} on_change={prefer(|index| Preference::FromOne(index == 1))}
            />
            <Choice
                label={say!(words, "faces")} options={vec![say!(words, "faces-off"), say!(words, "faces-on")]}
                value={usize::from(preferences.faces)} on_change={prefer(|index| Preference::Faces(index == 1))}
            />
            <p class="aside">{say!(words, "faces-why")}</p>
            <h3>{say!(words, "stored")}</h3>
            <p role="status">
                {match *reset {
                    Reset::Offered => say!(words, "stored-what"),
                    Reset::Asked => say!(words, "reset-sure"),
                    Reset::Done => say!(words, "reset-done"),
                }}
            </p>
            <div class="button-row">
                if *reset == Reset::Asked {
                    <Button label={say!(words, "reset-keep")} on_press={go_to(Reset::Offered)} />
                    <Button label={say!(words, "reset-confirm")} on_press={go_to(Reset::Done)} />
                } else {
                    <Button label={say!(words, "reset")} on_press={go_to(Reset::Asked)} />
                }
            </div>
        </Dialog>
    }
}
