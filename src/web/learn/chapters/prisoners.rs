//! The 100 prisoners: the same puzzle with no swap.

use crate::text::message;
use crate::text::odds::chance;
use crate::trick::exercise::example;
use crate::trick::odds::Chance;
use crate::trick::{Frame, Game, Phase, Viewer};
use crate::web::learn::script::{Script, Told};

pub fn script(script: &mut Script) -> Told {
    let lucky = example(&[41, 33, 17, 6, 2, 1], 0, 50);
    script.show(Frame::new(&Game::new(lucky.clone(), &[]), 1, Viewer::Audience));
    script.tell(message!("prisoners-story"))?;
    let guesses =
        vec![message!("prisoners-next-to-none"), message!("prisoners-one-percent"), message!("prisoners-a-third")];
    script.choose(message!("prisoners-predict"), guesses, 2)?;
    let of_all = chance(Chance::of(lucky.rules()));
    script.deal(lucky);
    script.tell(message!("prisoners-why", chance = of_all))?;

    let game = script.deal(example(&[72, 19, 8, 1], 1, 50));
    let guesses = vec![message!("prisoners-a-half"), message!("prisoners-two-thirds"), message!("prisoners-certain")];
    script.choose(message!("prisoners-guard"), guesses, 2)?;
    script.tell(message!("prisoners-guard-why"))?;
    script.watch(&game, Phase::Swaps)?;
    script.say(message!("prisoners-moral"));
    Ok(())
}
