//! Decks in and out: typed, pasted, opened or preset.

use super::TableAction;
use crate::text::{Message, describe_reading, message};
use crate::trick::formats::input::{self, InputError, MOST_BYTES, Reading};
use crate::trick::{Preset, ROW_SIZES, Setup};
use crate::web::browser::file;
use crate::web::components::{Button, CopyBox, Dialog};
use crate::web::words::{Words, say, use_words};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    /// Whether a person is hunting in this deck, so that it can't be copied out.
    pub is_secret: bool,
    pub text: AttrValue,
    pub on_text: Callback<AttrValue>,
    pub on_action: Callback<TableAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn DeckDialog(Props { setup, is_secret, text, on_text, on_action, on_close }: &Props) -> Html {
    let words = use_words();
    let problem = use_state(Vec::new);
    let is_copying = use_state(|| false);
    let finish = {
        let (on_action, on_close, problem) = (on_action.clone(), on_close.clone(), problem.setter());
        Callback::from(move |result: Result<TableAction, Vec<Message>>| match result {
            Ok(action) => {
                on_action.emit(action);
                on_close.emit(());
            }
            Err(sentences) => problem.set(sentences),
        })
    };
    // What it reads is shown while typing; what is wrong waits until the person has finished.
    let typed = use_memo(text.clone(), |text| for_the_row(input::read(text)));
    let on_submit = {
        let typed = typed.clone();
        finish.reform(move |()| (*typed).clone().map(TableAction::LoadReading).map_err(|cause| vec![cause]))
    };
    let oninput = {
        let problem = problem.setter();
        on_text.reform(move |event: InputEvent| {
            problem.set(Vec::new());
            event.target_unchecked_into::<HtmlTextAreaElement>().value().into()
        })
    };
    let preset = |preset: Preset| {
        let rules = preset.rules();
        let summary =
            say!(words, "toolbar-summary", cards = rules.cards(), swaps = rules.swaps(), flips = rules.flips());
        html! {
            <button type="button" class="button" onclick={finish.reform(move |_| Ok(TableAction::LoadPreset(preset)))}>
                <span>{preset_name(words, preset)}</span>
                <small>{summary}</small>
            </button>
        }
    };
    let is_task = input::fits_task(setup.rules());
    let copy_label = if is_task { say!(words, "deck-copy-task") } else { say!(words, "deck-copy-bare") };
    let start_copying = is_copying.setter();
    html! {
        <Dialog title={say!(words, "deck-title")} wide=true {on_close}>
            <label for="deck-text">{say!(words, "deck-how")}</label>
            <textarea
                id="deck-text" class="text-box" rows="3" autofocus=true spellcheck="false" autocapitalize="off"
                placeholder={say!(words, "deck-example")} value={text} {oninput}
            />
            if problem.is_empty() {
                <p role="status" class="deck-note">
                    {typed.as_ref().as_ref().ok().map(|read| words.say_all(&describe_reading(read)))}
                </p>
            } else {
                <p role="alert" class="deck-note">{words.say_all(&problem)}</p>
            }
            <div class="button-row">
                <Button label={say!(words, "deck-use")} primary=true on_press={on_submit} />
                <label class="button deck-file">
                    {say!(words, "deck-open")}
                    <input type="file" onchange={open_file(&finish)} />
                </label>
                <Button label={&copy_label} disabled={*is_secret} on_press={move |()| start_copying.set(true)} />
            </div>
            if *is_copying {
                <CopyBox label={copy_label} text={input::write(setup)} />
            }
            <h3>{say!(words, "presets")}</h3>
            <div class="presets">{for Preset::ALL.map(preset)}</div>
        </Dialog>
    }
}

fn for_the_row(reading: Result<Reading, InputError>) -> Result<Reading, Message> {
    let reading = reading.map_err(|error| Message::from(&error))?;
    let (cards, most) = (reading.deck.size(), *ROW_SIZES.end());
    if cards <= most { Ok(reading) } else { Err(message!("deck-too-many", cards, most)) }
}

fn open_file(finish: &Callback<Result<TableAction, Vec<Message>>>) -> Callback<Event> {
    let finish = finish.clone();
    Callback::from(move |event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        let Some(chosen) = chooser.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, once mended, is a change.
        chooser.set_value("");
        let finish = finish.clone();
        spawn_local(async move {
            let reading = match file::read(&chosen, MOST_BYTES + 1).await {
                Some(bytes) => for_the_row(input::read_file(&bytes)),
                None => Err(message!("deck-unreadable")),
            };
            let in_file = |cause| vec![message!("deck-file-refused", file = chosen.name()), cause];
            finish.emit(reading.map(TableAction::LoadReading).map_err(in_file));
        });
    })
}

fn preset_name(words: Words, preset: Preset) -> AttrValue {
    match preset {
        Preset::Sample => say!(words, "preset-sample"),
        Preset::OneSwap => say!(words, "preset-one-swap"),
        Preset::OneCycle => say!(words, "preset-one-cycle"),
        Preset::Reversed => say!(words, "preset-reversed"),
        Preset::FullSort => say!(words, "preset-full-sort"),
        Preset::Prisoners => say!(words, "preset-prisoners"),
        Preset::EightCards => say!(words, "preset-eight-cards"),
    }
}
