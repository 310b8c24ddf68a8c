//! This chapter proves the prisoners' 31 %.

use crate::activity::exercise::example;
use crate::text::message;
use crate::text::odds::{chance, percent};
use crate::trick::Chance;
use crate::web::screens::lesson::script::{Script, ScriptResult};
use crate::web::screens::lesson::slide::Figure;

pub fn script(script: &mut Script) -> ScriptResult {
    script.draw(Figure::RingSizes);
    let game = script.deal(example(&[60, 27, 9, 4], 0, 50));
    script.choose_number(message!("chance-how-many"), &[1, 2, 3], 1)?;
    script.tell(message!("chance-only-one"))?;

    script.deal(example(&[100], 0, 50));
    let one_in = |count: usize| message!("chance-one-in", count);
    script.choose(
        message!("chance-whole"),
        [2, 100, 1000].map(one_in).to_vec(),
        1,
    )?;
    script.tell(message!("chance-whole-why"))?;

    script.deal(game.setup().clone());
    script.choose(
        message!("chance-sixty"),
        [40, 60, 100].map(one_in).to_vec(),
        1,
    )?;
    script.tell(message!("chance-sixty-why"))?;
    let lost = percent((51..=100).map(|length| 1.0 / f64::from(length)).sum(), 1);
    script.say(message!(
        "chance-sum",
        lost,
        won = chance(Chance::of(game.setup().rules()))
    ));
    Ok(())
}
