use crate::formats::input::{InputError, MOST_BYTES};
use crate::text::{Message, message};
use crate::web::ui::{say, use_words};
use gloo_file::File;
use gloo_file::futures::read_as_text;
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

pub struct OpenedFile {
    pub name: String,
    pub text: Result<String, Message>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_open: Callback<OpenedFile>,
}

#[component]
pub fn FileButton(Props { on_open }: &Props) -> Html {
    let words = use_words();
    let on_open = on_open.clone();
    let onchange = move |event| {
        let Some(file) = take_chosen_file(&event) else {
            return;
        };
        let on_open = on_open.clone();
        spawn_local(async move {
            let (name, text) = (file.name(), text_of(&file).await);
            on_open.emit(OpenedFile { name, text });
        });
    };
    html! {
        <label class="button deck-file">
            {say!(words, "deck-open")}
            <input type="file" {onchange} />
        </label>
    }
}

/// This also empties the chooser, so that choosing the same file again, once mended, is a change.
fn take_chosen_file(event: &Event) -> Option<File> {
    let chooser: HtmlInputElement = event.target_unchecked_into();
    let file = chooser.files()?.get(0)?;
    chooser.set_value("");
    Some(file.into())
}

async fn text_of(file: &File) -> Result<String, Message> {
    if file.size() > MOST_BYTES as u64 {
        return Err(Message::from(&InputError::TooLarge));
    }
    let text = read_as_text(file)
        .await
        .map_err(|_| message!("deck-unreadable"))?;
    // A text box has only one kind of line end, and a mark must fall on the text that it shows.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
