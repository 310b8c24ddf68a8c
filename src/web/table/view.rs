//! The Table, drawn.

use super::next_steps::NextSteps;
use super::target_picker::TargetPicker;
use super::toolbar::Toolbar;
use super::{Table, TableAction};
use crate::web::components::{Board, Button, Hand, Narration, Transport, use_autoplay};
use crate::web::playback::{Control, Speed};
use crate::web::words::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub on_action: Callback<TableAction>,
    pub on_speed: Callback<Speed>,
}

#[component]
pub fn TableScreen(Props { table, on_action, on_speed }: &Props) -> Html {
    let words = use_words();
    let frame = use_memo(table.clone(), Table::frame);
    let playing = table.playback.is_playing();
    let on_control = on_action.reform(TableAction::Control);
    use_autoplay(&frame, playing, on_control.clone());

    let is_picking = use_state_eq(|| false);
    let on_picking = use_callback(is_picking.setter(), |open, is_picking| is_picking.set(open));
    let on_pick_target = on_picking.reform(|()| true);

    let hand = if table.is_swapping() && frame.swaps_left() > 0 {
        Hand::Swap(on_action.reform(|(a, b)| TableAction::Swap(a, b)))
    } else if table.is_hunting() && !table.is_handing_over() {
        Hand::Flip(on_action.reform(TableAction::Flip))
    } else {
        Hand::Watch
    };
    html! {
        <main class="screen">
            <Toolbar table={table.clone()} {on_action} on_pick_target={&on_pick_target} />
            <Board frame={&frame} rings={table.rings} {hand}>
                if table.is_handing_over() {
                    <div class="cover">
                        <h2>{say!(words, "hand-over")}</h2>
                        <p>{say!(words, "hand-over-why")}</p>
                        <Button
                            label={say!(words, "hand-over-ready")} primary=true
                            on_press={on_control.reform(|()| Control::Forward)}
                        />
                    </div>
                }
            </Board>
            <div class="dock">
                <Narration frame={&frame}>
                    <NextSteps table={table.clone()} frame={&frame} {on_action} {on_pick_target} />
                </Narration>
                <Transport frame={&frame} {playing} {on_control} {on_speed} />
            </div>
            if *is_picking {
                <TargetPicker cards={frame.cards.len()} {on_action} on_close={on_picking.reform(|()| false)} />
            }
        </main>
    }
}
