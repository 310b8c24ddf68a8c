//! Decks for pencil and paper, and their answer key on a page of its own.

use crate::text::{Message, message};
use crate::trick::{Card, Cycle, Game, Position, exercise};
use crate::web::components::{card_chip, position_chip, sentence};
use crate::web::words::{Words, say};
use yew::prelude::*;

pub fn worksheet(words: Words, seed: u64) -> Html {
    let games = exercise::worksheet(seed);
    let paper = |title, introduction: Html, problem: fn(Words, &Game) -> Html| {
        html! {
            <section class="paper worksheet">
                <header><h3>{title}</h3><small>{say!(words, "worksheet-seed", seed = seed.to_string())}</small></header>
                {introduction}
                <ol>{for games.iter().map(|game| html!(<li>{problem(words, game)}</li>))}</ol>
            </section>
        }
    };
    let task = html! {
        <>
            <p class="worksheet-line"><b>{say!(words, "worksheet-name")}</b></p>
            <p>{say!(words, "worksheet-task")}</p>
        </>
    };
    html! {
        <>
            {paper(say!(words, "worksheet-title"), task, question)}
            {paper(say!(words, "worksheet-key"), html!(<p>{say!(words, "worksheet-key-note")}</p>), answer)}
        </>
    }
}

fn question(words: Words, game: &Game) -> Html {
    let blanks = [message!("worksheet-cycles"), message!("worksheet-swaps"), message!("worksheet-flips")];
    problem(words, game, blanks.map(|label| (label, Vec::new())))
}

fn answer(words: Words, game: &Game) -> Html {
    let cycle = |cycle: &Cycle| {
        let numbers: Vec<_> = cycle.positions().iter().map(|at| words.number(at.namesake()).to_string()).collect();
        message!("worksheet-cycle", positions = numbers.join(" → "))
    };
    let mut swaps: Vec<_> = game.swaps_through(game.last_step()).map(|(a, b)| message!("results-swap", a, b)).collect();
    swaps.extend(swaps.is_empty().then(|| message!("results-no-swaps")));
    let seen = game.referee().seen();
    let lines = [
        (message!("worksheet-cycles"), game.setup().deck().cycles().iter().map(cycle).collect()),
        (message!("worksheet-swaps"), swaps),
        (message!("worksheet-flips"), vec![message!("results-flips", count = seen.len(), flips = seen)]),
    ];
    problem(words, game, lines)
}

fn problem(words: Words, game: &Game, lines: [(Message, Vec<Message>); 3]) -> Html {
    let (setup, rules) = (game.setup(), game.setup().rules());
    let slot = |(position, &card): (Position, &Card)| {
        html! {
            <span>{card_chip(words, card)}{position_chip(words, position)}</span>
        }
    };
    let line = |(label, answers): (Message, Vec<Message>)| {
        html! {
            <p class="worksheet-line">
                <b>{words.say(label)}</b>
                {for answers.iter().map(|answer| sentence(words, answer))}
            </p>
        }
    };
    html! {
        <>
            <p>{sentence(words, &message!("worksheet-problem", flips = rules.flips(), card = setup.target()))}</p>
            <div class="worksheet-row">{for Position::all(rules.cards()).zip(setup.deck().cards()).map(slot)}</div>
            {for lines.map(line)}
        </>
    }
}
