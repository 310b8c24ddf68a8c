//! The worksheet has decks for pencil and paper, and their answer key on a page of its own.

use super::page::PrintoutPage;
use crate::activity::exercise;
use crate::text::{Message, message};
use crate::trick::{Cycle, Game, Position};
use crate::web::board::{CardChip, PositionChip, Sentences};
use crate::web::ui::{NumberField, Words, say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seed: u64,
    pub on_seed: Callback<u64>,
}

#[component]
pub fn WorksheetView(props: &Props) -> Html {
    let words = use_words();
    let seed = props.seed;
    let games = exercise::worksheet(seed);
    let setting = html! {
        <NumberField<u64>
            label={say!(words, "experiment-seed")} value={seed} range={0..=u64::MAX}
            on_change={&props.on_seed}
        />
    };
    let header = |title: AttrValue| {
        html! {
            <header>
                <h3>{title}</h3>
                <small>{say!(words, "worksheet-seed", seed = seed.to_string())}</small>
            </header>
        }
    };
    html! {
        <PrintoutPage
            title={say!(words, "worksheet")} instructions={say!(words, "worksheet-how")} {setting}
        >
            <section class="paper worksheet">
                {header(say!(words, "worksheet-title"))}
                <p class="worksheet-line"><b>{say!(words, "worksheet-name")}</b></p>
                <p>{say!(words, "worksheet-task")}</p>
                <ol>{for games.iter().map(|game| problem(words, game, Answers::default()))}</ol>
            </section>
            <section class="paper worksheet">
                {header(say!(words, "worksheet-key"))}
                <p>{say!(words, "worksheet-key-note")}</p>
                <ol>
                    {for games.iter().map(|game| problem(words, game, Answers::to(words, game)))}
                </ol>
            </section>
        </PrintoutPage>
    }
}

/// Empty ones leave their lines blank.
#[derive(Default)]
struct Answers {
    cycles: Vec<Message>,
    swaps: Vec<Message>,
    flips: Vec<Message>,
}

impl Answers {
    fn to(words: Words, game: &Game) -> Self {
        let cycle = |cycle: &Cycle| {
            let number = |position: &Position| words.0.number(position.home_card()).to_string();
            let numbers: Vec<String> = cycle.positions().iter().map(number).collect();
            message!("worksheet-cycle", positions = numbers.join(" → "))
        };
        let swaps = if game.swap_count() == 0 {
            vec![message!("results-no-swaps")]
        } else {
            game.swaps()
                .map(|(a, b)| message!("results-swap", a, b))
                .collect()
        };
        Self {
            cycles: game.setup().deck().cycles().iter().map(cycle).collect(),
            swaps,
            flips: vec![message!(
                "results-flips",
                count = game.flips().len(),
                flips = game.flips()
            )],
        }
    }
}

fn problem(words: Words, game: &Game, answers: Answers) -> Html {
    let setup = game.setup();
    let task = message!(
        "worksheet-problem",
        flips = setup.rules().flips(),
        card = setup.target()
    );
    let line = |label: AttrValue, messages: Vec<Message>| {
        html! {
            <p class="worksheet-line"><b>{label}</b><Sentences {messages} /></p>
        }
    };
    html! {
        <li>
            <p><Sentences messages={vec![task]} /></p>
            <div class="worksheet-row">
                for position in Position::all(setup.rules().cards()) {
                    <span>
                        <CardChip card={setup.deck()[position]} /><PositionChip {position} />
                    </span>
                }
            </div>
            {line(say!(words, "worksheet-cycles"), answers.cycles)}
            {line(say!(words, "worksheet-swaps"), answers.swaps)}
            {line(say!(words, "worksheet-flips"), answers.flips)}
        </li>
    }
}
