//! Each side has a pile of the cards that it has taken.

use crate::activity::duel::{DuelSession, Side};
use crate::formats::duel::side_name;
use crate::text::duel;
use crate::web::board::PlayingCard;
use crate::web::ui::Words;
use yew::prelude::*;

pub fn piles(words: Words, session: &DuelSession) -> Html {
    let duel = session.duel();
    let pile = |side: Side| {
        let score = duel.score_after(session.moves_counted(), side);
        html! {
            <div class={classes!("pile", (session.to_move() == Some(side)).then_some("is-to-move"))}>
                <dt>{words.say(duel::name(duel, side))}</dt>
                <dd>
                    <span class="pile-cards" style={format!("--height:{score}")} data-pile={side_name(side)}>
                        if score > 0 {
                            <PlayingCard card={None} />
                        }
                    </span>
                    <b data-score={side_name(side)}>{score}</b>
                </dd>
            </div>
        }
    };
    html!(<dl class="scoreboard piles">{for Side::BOTH.map(pile)}</dl>)
}
