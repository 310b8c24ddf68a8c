//! The teacher's screen is the guide, the projector or the teacher's own view.

use super::guide::Guide;
use super::lesson::{Invitation, LessonProps, LiveInvitation};
use super::model::{Action, ClassScreen, Mode};
use super::names::Names;
use super::projector::Projector;
use super::teachers_view::TeachersView;
use crate::activity::Control;
use crate::activity::class::{LocalClass, PartCodes};
use crate::formats::class::{ClassRoute, ClassWindow};
use crate::formats::link::Route;
use crate::web::browser::use_wake_lock;
use crate::web::screens::base::{Base, SharedAddress};
use crate::web::screens::class::trouble::{trouble, waiting};
use crate::web::ui::{say, use_words};
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

const MILLISECONDS_TO_A_TICK: u32 = 550;
/// A second press within this time is taken for the clicker's bounce.
const MILLISECONDS_TO_SETTLE: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Rc<ClassScreen>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn ClassView(Props { screen, on_action }: &Props) -> Html {
    let words = use_words();
    match &screen.mode {
        Mode::Guide(link) => {
            let last_hands = screen.hands.as_ref().map(|record| record.plan);
            html!(<Guide link={link.clone()} access={screen.access.clone()} {last_hands} {on_action} />)
        }
        Mode::Live(link) if screen.room().is_none() => {
            let way_out = html! {
                <a class="button button-primary" href={ClassRoute::GUIDE.href()}>{say!(words, "class-run")}</a>
            };
            html! {
                <main class="screen">
                    if link.key(&screen.access).is_none() {
                        <div class="class-message"><p role="alert">{say!(words, "denied-key")}</p>{way_out}</div>
                    } else {
                        {waiting(words, &link.exchange, way_out)}
                    }
                </main>
            }
        }
        Mode::Live(_) | Mode::Local(_) => html!(<LessonWindow {screen} {on_action} />),
    }
}

#[component]
fn LessonWindow(Props { screen, on_action }: &Props) -> Html {
    let words = use_words();
    use_wake_lock();
    let local = match &screen.mode {
        Mode::Local(class) => Some(class.clone()),
        _ => None,
    };
    use_ticks(local.clone(), on_action);
    let hands_plan = local
        .as_ref()
        .map(LocalClass::plan)
        .filter(|plan| plan.is_by_hands);
    let codes = use_memo(hands_plan, |plan| plan.map(PartCodes::new));
    let view = Rc::new(screen.projector_view().expect("a lesson has a room"));
    let room = screen.room().expect("a lesson has a room").clone();
    use_effect_with(
        (screen.route(), view.slide, on_action.clone()),
        |(_, slide, on_action)| {
            let settle = on_action.reform(Action::Settle);
            let slide = *slide;
            let timer = Timeout::new(MILLISECONDS_TO_SETTLE, move || settle.emit(slide));
            || drop(timer)
        },
    );

    let lesson = LessonProps {
        names: Names {
            words,
            view: view.clone(),
            are_simulated: local.is_some() && hands_plan.is_none(),
        },
        view,
        invitation: invitation(screen),
        part_code: Option::as_ref(&codes).and_then(|codes| codes.on_show(&room)),
        on_action: on_action.clone(),
    };
    let trouble = match &screen.mode {
        Mode::Live(link) => trouble(&link.exchange),
        _ => Html::default(),
    };
    match screen.window {
        ClassWindow::Projector => {
            html!(<main class="screen projector"><Projector ..lesson />{trouble}</main>)
        }
        ClassWindow::Teacher => html! {
            <main class="page teachers-view"><TeachersView {lesson} {room} />{trouble}</main>
        },
    }
}

#[hook]
fn use_ticks(class: Option<LocalClass>, on_action: &Callback<Action>) {
    use_effect_with((class, on_action.clone()), |(class, on_action)| {
        let on_action = on_action.clone();
        let tick = move || on_action.emit(Action::Control(Control::Tick));
        let is_moving = class.as_ref().is_some_and(LocalClass::is_moving);
        let timer = is_moving.then(|| Timeout::new(MILLISECONDS_TO_A_TICK, tick));
        || drop(timer)
    });
}

fn invitation(screen: &ClassScreen) -> Option<Invitation> {
    let link = screen.join_route()?.link();
    let Mode::Live(server) = &screen.mode else {
        let shared = SharedAddress::of(&link);
        return Some(Invitation {
            address: shared.address.into(),
            is_reachable: shared.is_public,
            live: None,
        });
    };
    let site = screen.address_for_phones()?;
    Some(Invitation {
        address: link.address(&site).into(),
        is_reachable: Base::new(None, &site).is_public,
        live: Some(LiveInvitation {
            join_info: server.join_info.clone()?,
            site,
        }),
    })
}
