//! The Help dialog explains the screen on show, and lists the keys that work there.

use super::screen::Screen;
use super::state::App;
use crate::text::{Message, duel, message};
use crate::trick::Card;
use crate::web::screens::play::Shown;
use crate::web::ui::{Dialog, say, use_words};
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpTopic {
    title: Message,
    points: Vec<Message>,
    remarks: Vec<Message>,
    keys: Vec<Keys>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Keys {
    Stepping,
    Playing,
    Enter,
    Row,
}

impl HelpTopic {
    pub fn of(app: &App) -> Self {
        use Keys::{Enter, Playing, Row, Stepping};
        let trick = || {
            vec![
                message!("help-swaps"),
                message!("help-turn-over"),
                message!("help-flips"),
            ]
        };
        let numbers = message!("help-numbers", first = Card::new(0));
        let (points, remarks, keys) = match (app.screen, &app.play.shown) {
            (Screen::Table, _) => (
                trick(),
                vec![numbers, message!("help-secret")],
                vec![Stepping, Playing, Enter, Row],
            ),
            (Screen::Play, Shown::Menu) => (
                vec![
                    message!("help-play-duel"),
                    message!("help-play-daily"),
                    message!("help-play-practice"),
                ],
                vec![message!("menu-stars")],
                vec![],
            ),
            (Screen::Play, Shown::Duel(screen)) => (
                duel::rules(screen.session.duel().limit()).into(),
                vec![message!("help-rings"), message!("help-duel-moving")],
                vec![Enter, Row],
            ),
            (Screen::Play, Shown::Challenge(_)) => (
                trick(),
                vec![numbers, message!("help-challenge")],
                vec![Stepping, Enter, Row],
            ),
            (Screen::Lesson, _) => (
                vec![],
                vec![message!("help-learn"), numbers],
                vec![Stepping, Enter, Row],
            ),
            (Screen::Odds, _) => (
                vec![
                    message!("help-odds-question"),
                    message!("help-odds-map"),
                    message!("help-odds-experiment"),
                ],
                vec![message!("help-rings")],
                vec![],
            ),
            (Screen::Code, _) => (
                vec![
                    message!("help-code-write"),
                    message!("help-code-run"),
                    message!("help-code-judge"),
                ],
                vec![message!("code-keys")],
                vec![Stepping, Playing],
            ),
            (Screen::Class, _) => (vec![], vec![message!("help-class")], vec![Stepping, Enter]),
            (Screen::Homework, _) => (
                vec![],
                vec![message!("marks-how"), message!("marks-no-exam")],
                vec![],
            ),
            (Screen::Join | Screen::Worksheet | Screen::Mat, _) => (trick(), vec![numbers], vec![]),
        };
        Self {
            title: app.screen.title(),
            points,
            remarks,
            keys,
        }
    }
}

impl Keys {
    /// Each row has some keys, and what they do.
    fn rows(self) -> Vec<(Message, Message)> {
        match self {
            Self::Stepping => vec![
                (message!("keys-forward"), message!("step-forward")),
                (message!("keys-back"), message!("step-back")),
            ],
            Self::Playing => vec![
                (message!("keys-ends"), message!("keys-ends-do")),
                (message!("keys-toggle"), message!("keys-toggle-do")),
            ],
            Self::Enter => vec![(message!("keys-next"), message!("keys-next-do"))],
            Self::Row => vec![(message!("keys-row"), message!("keys-row-do"))],
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub topic: HelpTopic,
    pub on_close: Callback<()>,
}

#[component]
pub fn Help(Props { topic, on_close }: &Props) -> Html {
    let words = use_words();
    let own_keys = topic.keys.iter().flat_map(|keys| keys.rows());
    let keys = own_keys.chain([(message!("keys-help"), message!("help"))]);
    html! {
        <Dialog title={say!(words, "help")} {on_close}>
            <h3>{words.say(topic.title.clone())}</h3>
            if !topic.points.is_empty() {
                <ol class="steps">
                    for point in topic.points.clone() {
                        <li>{words.say(point)}</li>
                    }
                </ol>
            }
            for remark in topic.remarks.clone() {
                <p>{words.say(remark)}</p>
            }
            <h3>{say!(words, "keys")}</h3>
            <dl class="keys">
                for (key, effect) in keys {
                    <div><dt><kbd>{words.say(key)}</kbd></dt><dd>{words.say(effect)}</dd></div>
                }
            </dl>
        </Dialog>
    }
}
