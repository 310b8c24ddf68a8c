//! This chapter proves that fewer swaps won't do for this strategy.

use crate::activity::exercise::example;
use crate::text::message;
use crate::trick::Phase;
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    let setup = example(&[13], 3, 4);
    let game = script.deal(setup.clone());
    let cut = game.swaps().next().expect("the solver cuts the long ring");
    script.choose_number(message!("fewer-most-rings"), &[2, 3, 4], 2)?;
    script.swap(&setup, message!("fewer-try"), cut, |_| true)?;
    script.tell(message!("fewer-one-more"))?;

    script.deal(setup);
    script.choose_number(
        message!("fewer-pieces"),
        &[2, 3, 4, 5],
        game.final_cycles().all().len(),
    )?;
    script.tell(message!("fewer-pieces-why"))?;
    script.watch(&game, Phase::Swaps)?;

    script.deal(example(&[5, 5], 2, 4));
    script.choose(
        message!("fewer-join"),
        vec![message!("fewer-join-yes"), message!("fewer-join-no")],
        1,
    )?;
    script.deal(example(&[10], 2, 4));
    script.tell(message!("fewer-join-why"))?;
    script.say(message!("fewer-moral"));
    Ok(())
}
