//! The learner meets a cycle that is too long.

use super::decks::long_deck;
use crate::text::message;
use crate::trick::{Game, Viewer};
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    let game = Game::new(long_deck().with_limits(0, 8), &[]);
    let cycles = game.final_cycles();
    let flips = long_deck().rules().flips();
    // With flips to spare no ring is marked as too long, which would be the answer.
    script.show(game.frame(0, Viewer::Student));
    let mut card = long_deck().target();
    if let Some(picked) = script.pick_card(message!("long-which", flips))? {
        let length = cycles.length_through(picked.home());
        script.judge(length > flips);
        if length > flips {
            card = picked;
        } else {
            script.say(message!("long-is-short", card = picked, length));
        }
    }
    script.deal(long_deck());
    script.tell(message!(
        "long-watch",
        card,
        length = cycles.longest(),
        flips
    ))?;
    script.hunt(&long_deck(), card)?;
    script.choose_number(message!("long-how-many"), &[1, 2, 4, 6], cycles.longest())?;
    script.say(message!("long-moral", length = cycles.longest()));
    Ok(())
}
