//! The deck dialog takes a typed deck, a file or a preset, and copies the table's deck out.

use crate::activity::table::{Preset, Table, TableAction};
use crate::formats::input::{self, Reading};
use crate::text::odds::rules_summary;
use crate::text::{Message, message};
use crate::web::screens::deck_input::DeckInput;
use crate::web::ui::{Button, CopyBox, Dialog, Notice, Tone, say, use_words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub text: Rc<str>,
    pub last_deck: Rc<str>,
    pub is_unsaved: bool,
    pub on_text: Callback<Rc<str>>,
    pub on_reading: Callback<Reading>,
    pub on_play: Callback<TableAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn DeckDialog(props: &Props) -> Html {
    let words = use_words();
    let table = &props.table;
    let is_copying = use_state(|| false);
    let start_copying = {
        let is_copying = is_copying.setter();
        move |()| is_copying.set(true)
    };
    let copy_label = if input::fits_task(table.setup().rules()) {
        say!(words, "deck-copy-task")
    } else {
        say!(words, "deck-copy-bare")
    };
    html! {
        <Dialog title={say!(words, "deck-title")} wide=true on_close={&props.on_close}>
            <DeckInput
                text={&props.text} last_deck={&props.last_deck} on_text={&props.on_text}
                on_reading={&props.on_reading} is_main=true
            >
                <Button label={&copy_label} disabled={table.hides_deck()} on_press={start_copying} />
            </DeckInput>
            if props.is_unsaved && !props.text.is_empty() {
                <Notice sentences={vec![message!("unsaved-deck")]} tone={Tone::Error} />
            }
            if *is_copying {
                <CopyBox
                    label={copy_label} text={input::write(table.setup())}
                    is_secret={table.awaits_person()}
                />
            }
            <h3>{say!(words, "presets")}</h3>
            <div class="presets">
                for preset in Preset::ALL {
                    <button
                        type="button" class="button"
                        onclick={props.on_play.reform(move |_| TableAction::LoadPreset(preset))}
                    >
                        <span>{words.say(preset_name(preset))}</span>
                        <small>{words.say(rules_summary(preset.rules()))}</small>
                    </button>
                }
            </div>
        </Dialog>
    }
}

fn preset_name(preset: Preset) -> Message {
    match preset {
        Preset::Sample => message!("preset-sample"),
        Preset::OneSwap => message!("preset-one-swap"),
        Preset::OneCycle => message!("preset-one-cycle"),
        Preset::Reversed => message!("preset-reversed"),
        Preset::FullSort => message!("preset-full-sort"),
        Preset::Prisoners => message!("preset-prisoners"),
        Preset::EightCards => message!("preset-eight-cards"),
    }
}
