//! The learner finds the rule (S + 1) · T ≥ n.

use crate::activity::exercise::example;
use crate::text::message;
use crate::trick::Phase;
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    script.deal(example(&[8, 4], 0, 4));
    let shapes = vec![
        message!("rule-worst-one"),
        message!("rule-worst-two"),
        message!("rule-worst-many"),
    ];
    script.choose(message!("rule-worst"), shapes, 0)?;
    script.deal(example(&[12], 0, 4));
    script.tell(message!("rule-worst-why"))?;

    let swaps = 2;
    let flips = 5;
    script.deal(example(&[12], swaps, flips));
    script.choose_number(
        message!("rule-longest", swaps, flips),
        &[7, 10, 15, 20],
        (swaps + 1) * flips,
    )?;
    let game = script.deal(example(&[(swaps + 1) * flips], swaps, flips));
    script.tell(message!("rule-longest-why"))?;
    script.watch(&game, Phase::Swaps)?;

    let rules = vec![
        message!("rule-sum"),
        message!("rule-product"),
        message!("rule-right"),
    ];
    script.choose(message!("rule-which"), rules, 2)?;
    script.say(message!("rule-moral"));
    Ok(())
}
