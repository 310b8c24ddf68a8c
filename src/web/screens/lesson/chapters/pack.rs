//! The trick is played with all 52 cards.

use crate::activity::exercise::example;
use crate::text::message;
use crate::trick::{FULL_PACK, Game, Phase, Viewer};
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    let game = Game::new(example(&[31, 15, 5, 1], 3, 13), &[]);
    script.show(game.frame(0, Viewer::Audience));
    script.choose_number(
        message!("pack-flips"),
        &[13, 17, 18, 26],
        FULL_PACK.div_ceil(3 + 1),
    )?;
    script.deal(game.setup().clone());
    script.display.shows_counters = true;
    script.tell(message!("pack-flips-why"))?;
    script.watch(&game, Phase::Swaps)?;
    let card = script.pick_card(message!("pack-name"))?;
    script.hunt(game.setup(), card.unwrap_or(game.setup().target()))?;
    script.say(message!("pack-moral"));
    Ok(())
}
