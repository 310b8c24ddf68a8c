//! The Share dialog copies a link, shows it as a QR code, saves a picture, and opens a link that is pasted.

use super::address;
use super::save_animation::SaveAnimation;
use super::save_picture::SavePicture;
use crate::formats::link::{LinkError, fragment_in};
use crate::text::{Message, message};
use crate::trick::Frame;
use crate::web::board::Picture;
use crate::web::screens::Share;
use crate::web::screens::base::SharedAddress;
use crate::web::ui::{Choice, CopyBox, Dialog, Icon, QrCode, say, use_words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

type CheckLink = Callback<String, Result<(), LinkError>>;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shares: Vec<Share>,
    pub picture: Option<Picture>,
    pub frames: Vec<Frame>,
    pub check_link: CheckLink,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(
    Props {
        shares,
        picture,
        frames,
        check_link,
        on_close,
    }: &Props,
) -> Html {
    let words = use_words();
    let chosen = use_state(|| 0);
    let index = (*chosen).min(shares.len() - 1);
    let share = &shares[index];
    let options: Vec<_> = shares
        .iter()
        .map(|share| words.say(share.name.clone()))
        .enumerate()
        .collect();

    let SharedAddress { address, is_public } = SharedAddress::of(&share.link);
    let preface = share.preface.iter().map(|line| words.0.say(line) + "\n");
    let text = preface.collect::<String>() + &address;
    html! {
        <Dialog title={say!(words, "share")} wide={is_public} {on_close}>
            <div class="share">
                <div>
                    if options.len() > 1 {
                        <Choice<usize>
                            label={say!(words, "share-what")} {options} value={index}
                            on_change={move |index| chosen.set(index)}
                        />
                    }
                    <p>{words.say(share.why.clone())}</p>
                    if !is_public {
                        <p class="callout">{Icon::Warning.view()}{say!(words, "share-local")}</p>
                    }
                    <CopyBox
                        label={say!(words, "share-link")} {text} is_secret={share.is_secret}
                    />
                </div>
                if is_public {
                    <QrCode text={address} />
                }
            </div>
            if picture.is_some() || !frames.is_empty() {
                <ul class="tools">
                    if let Some(picture) = picture {
                        <SavePicture picture={picture.clone()} />
                    }
                    if !frames.is_empty() {
                        <SaveAnimation frames={frames.clone()} />
                    }
                </ul>
            }
            <PasteForm {check_link} on_opened={on_close} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct PasteFormProps {
    check_link: CheckLink,
    on_opened: Callback<()>,
}

#[component]
fn PasteForm(
    PasteFormProps {
        check_link,
        on_opened,
    }: &PasteFormProps,
) -> Html {
    let words = use_words();
    let field = use_node_ref();
    let problem = use_state(|| None);
    let onsubmit = {
        let field = field.clone();
        let problem = problem.setter();
        let check_link = check_link.clone();
        let on_opened = on_opened.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let pasted = field
                .cast::<HtmlInputElement>()
                .map(|field| field.value())
                .unwrap_or_default();
            match checked_fragment(&pasted, &check_link) {
                Ok(fragment) => {
                    address::follow(&fragment);
                    on_opened.emit(());
                }
                Err(cause) => problem.set(Some(cause)),
            }
        }
    };
    html! {
        <form class="paste" {onsubmit}>
            <label for="pasted">{say!(words, "paste")}</label>
            <input
                ref={field} id="pasted" class="text-box" autocomplete="off" spellcheck="false"
                placeholder="#/table?…"
            />
            <button class="button">{say!(words, "paste-open")}</button>
            if let Some(problem) = &*problem {
                <p role="alert">{words.say(problem.clone())}</p>
            }
        </form>
    }
}

fn checked_fragment(pasted: &str, check_link: &CheckLink) -> Result<String, Message> {
    let fragment = fragment_in(pasted).ok_or_else(|| message!("paste-not-a-link"))?;
    let fragment = format!("#{fragment}");
    check_link
        .emit(fragment.clone())
        .map_err(|error| Message::from(&error))?;
    Ok(fragment)
}
