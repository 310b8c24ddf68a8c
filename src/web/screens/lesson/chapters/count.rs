//! The learner counts the swaps that a deck needs.

use crate::activity::exercise::example;
use crate::text::message;
use crate::trick::Phase;
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    let game = script.deal(example(&[12], 2, 4));
    let need = game.swap_count();
    script.choose_number(message!("count-one-ring"), &[1, 2, 3, 4], need)?;
    script.tell(message!("count-one-ring-why"))?;
    script.watch(&game, Phase::Swaps)?;

    let game = script.deal(example(&[9, 5, 2], 3, 4));
    let need = game.swap_count();
    script.choose_number(message!("count-three-rings"), &[2, 3, 4, 5], need)?;
    script.tell(message!("count-three-rings-why"))?;
    script.watch(&game, Phase::Swaps)?;
    script.say(message!("count-moral"));
    Ok(())
}
