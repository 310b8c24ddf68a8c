//! The class proposes swaps for a deck. The teacher picks one of them, or any two cards.

use crate::activity::class::{RoundId, SwapRound, TeacherCommand};
use crate::trick::Position;
use crate::web::board::{Arrows, Board, Guides, Interaction, PositionChip};
use crate::web::ui::{say, use_words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: RoundId,
    pub swap_round: SwapRound,
    pub leading: Vec<((usize, usize), usize)>,
    pub on_command: Callback<TeacherCommand>,
}

#[component]
pub fn Proposals(
    &Props {
        round,
        ref swap_round,
        ref leading,
        ref on_command,
    }: &Props,
) -> Html {
    let words = use_words();
    let frame = use_memo(swap_round.clone(), SwapRound::frame);
    let on_swap = on_command.reform(move |swap| TeacherCommand::Swap(round, Some(swap)));
    let interaction = match swap_round.made {
        None => {
            Interaction::Swap(on_swap.reform(|(a, b): (Position, Position)| (a.index(), b.index())))
        }
        Some(_) => Interaction::Watch,
    };
    let guides = Guides {
        arrows: Arrows::None,
        ..Guides::default()
    };
    let chip = |index: usize| html!(<PositionChip position={Position::new(index as u16)} />);
    html! {
        <>
            <Board {frame} {interaction} {guides} />
            <div class="class-score proposals" role="group" aria-label={say!(words, "class-proposals")}>
                for &(swap, supporters) in leading {
                    <button
                        key={format!("{swap:?}")} type="button" class="button"
                        aria-pressed={(swap_round.made == Some(swap)).to_string()}
                        onclick={on_swap.reform(move |_| swap)}
                    >
                        <span>{chip(swap.0)}{" ↔ "}{chip(swap.1)}</span>
                        <small>{say!(words, "class-supporters", supporters)}</small>
                    </button>
                }
            </div>
        </>
    }
}
