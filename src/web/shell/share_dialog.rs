//! Links for other people, copied and as a QR code, and a place to paste theirs.

use super::model::App;
use super::sharing::{Base, Share};
use crate::text::message;
use crate::trick::formats::link::{Link, PUBLIC_ADDRESS};
use crate::web::browser::address;
use crate::web::components::{Choice, CopyBox, Dialog, Icon, QrCode};
use crate::web::words::{say, use_words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub app: App,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(Props { app, on_close }: &Props) -> Html {
    let words = use_words();
    let links = app.links_to_share();
    let chosen = use_state(|| 0);
    let index = (*chosen).min(links.len() - 1);
    let describe = |share| match share {
        Share::Moment => (say!(words, "share-moment"), say!(words, "share-moment-why")),
        Share::Settings => (say!(words, "share-settings"), say!(words, "share-settings-why")),
        Share::Class => (say!(words, "share-class"), say!(words, "share-class-why")),
        Share::Slide => (say!(words, "share-slide"), say!(words, "share-slide-why")),
        Share::Challenge => (say!(words, "share-challenge"), say!(words, "share-challenge-why")),
        Share::Page => (say!(words, "share-page"), say!(words, "share-page-why")),
    };
    let options: Vec<_> = links.iter().map(|&(share, _)| describe(share).0).collect();
    let (share, link) = &links[index];
    let own = address::whole();
    let base @ (Base::Public(start) | Base::Local(start)) = Base::new(PUBLIC_ADDRESS, &own);
    let (address, is_public) = (AttrValue::from(link.address(start)), matches!(base, Base::Public(_)));

    let (field, problem) = (use_node_ref(), use_state(|| None));
    let onsubmit = {
        let (field, problem, on_close) = (field.clone(), problem.setter(), on_close.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let pasted = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            // Chat programs wrap links in brackets, and sentences end after them.
            let fragment = pasted.split_once('#').map(|(_, rest)| rest.trim().trim_end_matches(['>', ')', '"', '.']));
            match fragment.map(|fragment| (fragment, Link::parse(fragment, 0))) {
                None => problem.set(Some(message!("paste-not-a-link"))),
                Some((_, Err(error))) => problem.set(Some((&error).into())),
                Some((fragment, Ok(_))) => {
                    address::go(fragment);
                    on_close.emit(());
                }
            }
        }
    };
    html! {
        <Dialog title={say!(words, "share")} wide={is_public} {on_close}>
            <div class="share">
                <div>
                    if options.len() > 1 {
                        <Choice
                            label={say!(words, "share-what")} {options} value={index}
                            on_change={move |index| chosen.set(index)}
                        />
                    }
                    <p>{describe(*share).1}</p>
                    if !is_public {
                        <p class="callout">{Icon::Warning.view()}{say!(words, "share-local")}</p>
                    }
                    <CopyBox label={say!(words, "share-link")} text={&address} is_secret={app.link_is_secret()} />
                </div>
                if is_public {
                    <QrCode text={address} />
                }
            </div>
            <form class="paste" {onsubmit}>
                <label for="pasted">{say!(words, "paste")}</label>
                <input
                    ref={field} id="pasted" class="text-box" autocomplete="off" spellcheck="false"
                    placeholder="#/table?…"
                />
                <button class="button">{say!(words, "paste-open")}</button>
                if let Some(problem) = &*problem {
                    <p role="alert">{words.say(problem)}</p>
                }
            </form>
        </Dialog>
    }
}
