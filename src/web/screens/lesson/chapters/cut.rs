//! One swap cuts a cycle, and the wrong swap joins two.

use super::decks::{leaves_none_too_long, long_deck};
use crate::text::message;
use crate::trick::{Frame, Position, Scene, SwapEffect};
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    let setup = long_deck().with_limits(1, 4);
    let game = script.deal(setup.clone());
    let cut = game.swaps().next().expect("the solver cuts the long ring");
    script.say(message!("cut-partner"));
    while script.swap(&setup, message!("cut-task"), cut, leaves_none_too_long)? == Some(false) {
        script.retry(message!("cut-retry"))?;
    }
    script.tell(message!("cut-why"))?;

    let choices = vec![
        message!("cut-predict-nothing"),
        message!("cut-predict-join"),
        message!("cut-predict-cut"),
    ];
    script.deal(setup.clone());
    script.choose(message!("cut-predict"), choices, 1)?;
    let across = (Position::new(2), Position::new(3));
    while script.swap(&setup, message!("cut-across"), across, joins)? == Some(false) {
        script.retry(message!("cut-across-retry"))?;
    }
    script.say(message!("cut-moral"));
    Ok(())
}

fn joins(frame: &Frame) -> bool {
    matches!(
        frame.scene(),
        Scene::Swap {
            effect: Some(SwapEffect::Joined(..)),
            ..
        }
    )
}
