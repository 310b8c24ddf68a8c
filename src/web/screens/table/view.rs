//! The Table, drawn.

use super::deck_dialog::DeckDialog;
use super::every_target::EveryTarget;
use super::model::{Action, TableDialog, TableScreen};
use super::narration::{outcome_label, sentences};
use super::next_steps::NextSteps;
use super::rules_line::RulesLine;
use super::settings::GameSettings;
use super::target_picker::TargetPicker;
use crate::activity::Control;
use crate::activity::table::{Occasion, Table, TableAction, Task};
use crate::text::message;
use crate::trick::Role;
use crate::web::board::{
    Board, CodebookPanel, Interaction, NarrationBar, PlayingCard, PseudocodePanel, Scoreboard,
    Transport, reading_time, use_autoplay,
};
use crate::web::browser::elements::{came_from, focus, is_by_key};
use crate::web::screens::ScreenProps;
use crate::web::ui::{Button, Notice, Tone, say, use_words};
use yew::prelude::*;

#[component]
pub fn TableView(props: &ScreenProps<TableScreen>) -> Html {
    let ScreenProps {
        screen,
        preferences,
        has_unsaved_work,
        on_action,
        ..
    } = props;
    let words = use_words();
    let table = &screen.table;
    let frame = use_memo(table.clone(), Table::frame);
    let is_playing = table.playback().is_playing();
    let is_practice = screen.is_practice();

    // These stay equal from step to step, which spares most of the transport.
    let on_play = use_callback(on_action.clone(), |action, to| {
        to.emit(Action::Play(action))
    });
    let on_speed = use_callback(on_action.clone(), |speed, to| {
        to.emit(Action::SetSpeed(speed))
    });
    let on_control = use_callback(on_play.clone(), |control, to| {
        to.emit(TableAction::Control(control))
    });
    use_autoplay(
        &frame,
        is_playing.then(|| reading_time(&frame)),
        on_control.reform(|()| Control::Tick),
    );

    let main = use_node_ref();
    let on_dock_click = use_focus_for_hunting(&main, table.task());

    let interaction = match table.task() {
        Task::Swap if frame.swaps_left() > 0 => {
            Interaction::Swap(on_play.reform(|(a, b)| TableAction::Swap(a, b)))
        }
        Task::Hunt => Interaction::Flip(on_play.reform(TableAction::Flip)),
        _ => Interaction::Watch,
    };
    let is_dare = table.occasion() == Occasion::Opening && table.is_yet_to_start();
    let dock = classes!(
        "dock",
        "table-dock",
        is_dare.then_some("is-dare"),
        table.is_yet_to_start().then_some("is-yet-to-start"),
        frame.waiting_for().is_some().then_some("is-waiting"),
    );
    html! {
        <main ref={main} class="screen">
            <RulesLine settings={settings(table)} is_open={screen.shows_settings} {on_action} />
            if !screen.what_was_read.is_empty() {
                <Notice
                    sentences={screen.what_was_read.clone()}
                    on_dismiss={on_action.reform(|()| Action::DismissReading)}
                />
            }
            if screen.withheld.is_some() {
                <Notice
                    sentences={vec![message!("game-withheld")]} tone={Tone::Remark}
                    on_dismiss={on_action.reform(|()| Action::DismissWithheld)}
                >
                    <Button
                        label={say!(words, "open-withheld")}
                        on_press={on_action.reform(|()| Action::OpenWithheld)}
                    />
                </Notice>
            }
            <div class="stage">
                <Board
                    frame={&frame} {interaction} {is_playing}
                    counters={html!(<Scoreboard frame={&frame} />)}
                    shuffle={table.setup().seed().unwrap_or_default()}
                >
                    if table.task() == Task::HandOver {
                        <HandOver on_ready={on_control.reform(|()| Control::END)} />
                    }
                </Board>
                if frame.has_codebook() {
                    <CodebookPanel frame={&frame} />
                }
                if preferences.shows_pseudocode {
                    <PseudocodePanel frame={&frame} />
                }
            </div>
            <div class={dock} onclick={on_dock_click}>
                <NarrationBar
                    sentences={sentences(table, &frame, is_practice)}
                    outcome={frame.outcome().map(outcome_label)}
                    {is_playing}
                >
                    <NextSteps table={table.clone()} frame={&frame} {is_practice} {on_action} />
                </NarrationBar>
                if !is_dare {
                    <Transport frame={&frame} {is_playing} {on_control} {on_speed} />
                }
            </div>
            {dialog(screen, *has_unsaved_work, on_action)}
        </main>
    }
}

/// Somebody who starts a hunt by keyboard needs the row next. Returns a listener for the dock.
#[hook]
fn use_focus_for_hunting(main: &NodeRef, task: Task) -> Callback<MouseEvent> {
    let was_step_taken_by_key = use_mut_ref(|| false);
    use_effect({
        let main = main.clone();
        let was_step_taken_by_key = was_step_taken_by_key.clone();
        move || {
            if was_step_taken_by_key.take() && task == Task::Hunt {
                focus(&main, ".slot[tabindex='0']");
            }
        }
    });
    Callback::from(move |event: MouseEvent| {
        let is_step = came_from(&event, ".narration-actions .button");
        was_step_taken_by_key.replace(is_step && is_by_key(&event));
    })
}

fn settings(table: &Table) -> GameSettings {
    GameSettings {
        rules: table.setup().rules(),
        players: table.setup().players(),
        is_solver_alone: [Role::First, Role::Second]
            .into_iter()
            .all(|role| table.game().is_solvers_own(role)),
        target_choice: table.target_choice(),
        shows_rings: table.shows_rings(),
        hides_deck: table.hides_deck(),
    }
}

fn dialog(screen: &TableScreen, is_unsaved: bool, on_action: &Callback<Action>) -> Html {
    let on_close = on_action.reform(|()| Action::CloseDialog);
    let on_text = on_action.reform(Action::TypeDeck);
    // Each dialog is for one choice, and closes once that is made.
    let on_choice = {
        let on_action = on_action.clone();
        Callback::from(move |choice| {
            on_action.emit(choice);
            on_action.emit(Action::CloseDialog);
        })
    };
    let on_play = on_choice.reform(Action::Play);
    let table = &screen.table;
    match screen.dialog {
        Some(TableDialog::Target) => {
            html! {
                <TargetPicker
                    cards={table.setup().rules().cards()} spent={table.spent_cards()} {on_play}
                    {on_close}
                />
            }
        }
        Some(TableDialog::Deck) => html! {
            <DeckDialog
                table={table.clone()} text={screen.typed_deck.clone()} {is_unsaved} {on_text}
                on_reading={on_choice.reform(Action::UseReading)} {on_play} {on_close}
            />
        },
        Some(TableDialog::EveryTarget) if !table.hides_deck() => {
            html!(<EveryTarget game={&table.playback().moment().game} {on_play} {on_close} />)
        }
        Some(TableDialog::EveryTarget) | None => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct HandOverProps {
    on_ready: Callback<()>,
}

#[component]
fn HandOver(HandOverProps { on_ready }: &HandOverProps) -> Html {
    let words = use_words();
    html! {
        <div class="cover">
            <PlayingCard card={None} />
            <h2>{say!(words, "hand-over")}</h2>
            <p>{say!(words, "hand-over-why")}</p>
            <Button label={say!(words, "hand-over-ready")} primary=true on_press={on_ready} />
        </div>
    }
}
