//! The Table, drawn.

use super::deck_dialog::DeckDialog;
use super::every_target::EveryTarget;
use super::next_steps::NextSteps;
use super::solvers::solvers;
use super::target_picker::TargetPicker;
use super::toolbar::{Open, Toolbar};
use super::{Table, TableAction};
use crate::text::judge::blame;
use crate::text::{Message, message, narrate};
use crate::trick::judge::evident_fault;
use crate::trick::{Frame, Outcome, Scene, Strategy, Viewer};
use crate::web::components::{
    Board, Button, Hand, Narration, Notice, PlayingCard, Transport, Verdict, codebook, pseudocode, reading_time,
    use_autoplay,
};
use crate::web::playback::{Control, Speed};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    /// A new link closes any dialog.
    pub links_opened: u32,
    pub shows_pseudocode: bool,
    pub on_action: Callback<TableAction>,
    pub on_speed: Callback<Speed>,
}

#[component]
pub fn TableScreen(Props { table, links_opened, shows_pseudocode, on_action, on_speed }: &Props) -> Html {
    let words = use_words();
    let frame = use_memo(table.clone(), Table::frame);
    let playing = table.playback.is_playing();
    let on_control = on_action.reform(TableAction::Control);
    use_autoplay(&frame, playing, reading_time(&frame), on_control.clone());

    let best = *use_memo(frame.rules, |&rules| Strategy::best(rules));
    let open = use_state_eq(|| None);
    let on_open = use_callback(open.setter(), |dialog, open| open.set(dialog));
    use_effect_with((*links_opened, on_open.clone()), |(_, on_open)| on_open.emit(None));
    let (on_pick_target, on_close) = (on_open.reform(|()| Some(Open::Target)), on_open.reform(|()| None));
    // It outlasts the dialog, so that closing that by accident loses nothing.
    let typed_deck = use_state(AttrValue::default);
    let set_typed_deck = typed_deck.setter();

    let hand = if table.is_swapping() && frame.swaps_left() > 0 {
        Hand::Swap(on_action.reform(|(a, b)| TableAction::Swap(a, b)))
    } else if table.is_hunting() && !table.is_handing_over() {
        Hand::Flip(on_action.reform(TableAction::Flip))
    } else {
        Hand::Watch
    };
    html! {
        <main class="screen">
            <Toolbar
                rules={frame.rules} players={table.setup().players()} rings={table.rings}
                target_chosen={table.target_chosen}
                is_secret={frame.viewer == Viewer::Hunter} {on_action} on_open={&on_open}
            />
            if !table.what_was_read.is_empty() {
                <Notice
                    sentences={table.what_was_read.clone()}
                    on_dismiss={on_action.reform(|()| TableAction::DismissReading)}
                />
            }
            if best != Strategy::default() && !table.is_class {
                {solvers(words, table.setup(), best, on_action)}
            }
            <div class="stage">
                <Board frame={&frame} rings={table.rings} {hand} {playing}>
                    if table.is_handing_over() {
                        <div class="cover">
                            <PlayingCard card={None} />
                            <h2>{say!(words, "hand-over")}</h2>
                            <p>{say!(words, "hand-over-why")}</p>
                            <Button
                                label={say!(words, "hand-over-ready")} primary=true
                                on_press={on_control.reform(|()| Control::Forward)}
                            />
                        </div>
                    }
                </Board>
                if frame.header > 0 {
                    {codebook(words, &frame)}
                }
                if *shows_pseudocode {
                    {pseudocode(words, &frame)}
                }
            </div>
            <div class="dock">
                <Narration
                    sentences={sentences(table, &frame)} verdict={frame.outcome().map(verdict)} is_passing={playing}
                >
                    <NextSteps table={table.clone()} frame={&frame} {on_action} {on_pick_target} />
                </Narration>
                <Transport frame={&frame} {playing} {on_control} {on_speed} />
            </div>
            {match *open {
                Some(Open::Target) => html!(<TargetPicker cards={frame.cards.len()} {on_action} {on_close} />),
                Some(Open::Deck) => html! {
                    <DeckDialog
                        setup={table.setup().clone()} is_secret={frame.viewer == Viewer::Hunter} {on_action} {on_close}
                        text={(*typed_deck).clone()} on_text={move |text| set_typed_deck.set(text)}
                    />
                },
                Some(Open::EveryTarget) if frame.viewer != Viewer::Hunter => {
                    html!(<EveryTarget game={&table.playback.moment().game} {on_action} {on_close} />)
                }
                Some(Open::EveryTarget) | None => Html::default(),
            }}
        </main>
    }
}

fn verdict(outcome: Outcome) -> Verdict {
    let heading = match outcome {
        Outcome::Won => message!("outcome-won"),
        Outcome::NotFound => message!("outcome-not-found"),
        Outcome::Foul(_) => message!("outcome-foul"),
    };
    Verdict { won: outcome == Outcome::Won, heading }
}

/// A contestant is told which program failed. A class needs everyone to hunt the same way, and then to compare.
fn sentences(table: &Table, frame: &Frame) -> Vec<Message> {
    let mut sentences = narrate(frame);
    match frame.scene {
        Scene::Verdict { .. } if let Some(role) = evident_fault(&table.playback.moment().game) => {
            sentences.push(blame(Some(role)));
        }
        _ if !table.is_class => {}
        Scene::TurnOver if table.is_asking_for_target() => sentences = vec![message!("class-choose")],
        Scene::Target(card) if table.is_hunting() && frame.header == 0 => {
            sentences[1] = message!("class-method", position = card.home())
        }
        Scene::Verdict { .. } => sentences = vec![sentences.remove(0), message!("class-compare")],
        _ => {}
    }
    sentences
}
