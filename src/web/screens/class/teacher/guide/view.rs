use super::class_list::ClassList;
use super::plans::plans;
use super::start::{StartHands, StartLive};
use crate::activity::class::{ClassPlan, LessonPart};
use crate::formats::class::{ClassRoute, TeacherAccess};
use crate::formats::homework::HomeworkRoute;
use crate::formats::link::{DOWNLOAD_ADDRESS, Route};
use crate::web::browser::files::class_server;
use crate::web::browser::fresh_seed;
use crate::web::screens::base::SharedAddress;
use crate::web::screens::class::teacher::model::Action;
use crate::web::screens::class::teacher::server_link::ServerLink;
use crate::web::screens::class::trouble::problem;
use crate::web::ui::{Notice, Tone, say, use_words};
use yew::prelude::*;

/// A short seed makes a coarse QR code, and an assignment's number that can be read out.
const SEEDS: u64 = 1_000_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: ServerLink,
    pub access: TeacherAccess,
    /// The browser still has this show of hands.
    pub last_hands: Option<ClassPlan>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Guide(
    Props {
        link,
        access,
        last_hands,
        on_action,
    }: &Props,
) -> Html {
    let words = use_words();
    let seed = *use_memo((), |()| fresh_seed() % SEEDS);
    let rehearsal = ClassRoute::rehearsal(seed, LessonPart::Lobby).href();
    let is_live = class_server().is_some() && link.hello(access).is_some();
    let has_site = SharedAddress::of(&ClassRoute::GUIDE.link()).has_site();
    html! {
        <main class="page guide">
            <h2>{say!(words, "class-run")}</h2>
            <p>{say!(words, "guide-premise")}</p>
            if let Some(problem) = problem(&link.exchange) {
                <Notice sentences={vec![problem]} tone={Tone::Error} />
            }
            if is_live {
                <StartLive {on_action} />
            } else if has_site {
                <StartHands {seed} />
            } else {
                <div><a class="button button-primary" href={rehearsal.clone()}>{say!(words, "class-rehearse")}</a></div>
            }
            <p class="aside">
                if is_live {
                    {say!(words, "guide-others-live")}
                } else if has_site {
                    {say!(words, "guide-others-hands")}
                } else {
                    {say!(words, "guide-others-file")}
                }
            </p>
            <p class="guide-links">
                if let Some(plan) = *last_hands {
                    <a href={ClassRoute::local(plan, None).href()}>{say!(words, "guide-resume-hands")}</a>
                }
                if let Some(address) = DOWNLOAD_ADDRESS.filter(|own| !is_live && !own.is_empty()) {
                    <a href={address}>{say!(words, "guide-download")}</a>
                }
                if has_site {
                    <a href={rehearsal}>{say!(words, "class-rehearse")}</a>
                }
                <a href={HomeworkRoute::Marks(None).href()}>{say!(words, "homework")}</a>
            </p>
            if let Some(classes) = link.classes.clone().filter(|_| is_live) {
                <ClassList {classes} access={access.clone()} {on_action} />
            }
            {plans(words, seed, has_site && !is_live)}
        </main>
    }
}
