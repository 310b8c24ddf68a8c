//! Links for other people, copied and as a QR code.

use super::model::{App, Share};
use crate::trick::formats::link::PUBLIC_ADDRESS;
use crate::web::components::{Choice, CopyBox, Dialog, QrCode};
use crate::web::words::{say, use_words};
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
        Share::Challenge => (say!(words, "share-challenge"), say!(words, "share-challenge-why")),
    };
    let options: Vec<_> = links.iter().map(|&(share, _)| describe(share).0).enumerate().collect();
    let (share, link) = &links[index];
    let address = AttrValue::from(link.address(PUBLIC_ADDRESS));
    html! {
        <Dialog title={say!(words, "share")} wide=true {on_close}>
            <div class="share">
                <div>
                    if options.len() > 1 {
                        <Choice<usize>
                            label={say!(words, "share-what")} {options} value={index}
                            on_change={move |index| chosen.set(index)}
                        />
                    }
                    <p>{describe(*share).1}</p>
                    <CopyBox label={say!(words, "share-link")} text={&address} is_secret={app.link_is_secret()} />
                </div>
                <QrCode text={address} />
            </div>
        </Dialog>
    }
}
