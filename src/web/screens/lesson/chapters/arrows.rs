//! The learner follows the arrows, and sees why they must lead back to the target.

use super::decks::first_deck;
use crate::activity::lesson::Reply;
use crate::text::message;
use crate::trick::{Game, Viewer};
use crate::web::board::Arrows;
use crate::web::screens::lesson::script::{Script, ScriptResult};
use crate::web::screens::lesson::slide::Awaiting;

pub fn script(script: &mut Script) -> ScriptResult {
    let game = Game::new(first_deck(), &[]);
    let card = game.setup().target();
    let start = card.home();
    let target_step = game
        .turn_over_step()
        .expect("the solver plays the whole game")
        + 1;
    script.display.shows_counters = true;
    script.display.guides.arrows = Arrows::Every;

    script.say(message!("arrows-start", card, start));
    for (step, &(position, shown)) in (target_step..).zip(game.flips()) {
        script.show(game.frame(step, Viewer::Hunter));
        script.display.guides.suggested = vec![position];
        while let Reply::Flip(picked) = script.wait(Awaiting::Flip)?
            && picked != position
        {
            script.judge(false);
            script.say(message!("arrows-strayed", picked, position));
        }
        if shown != card {
            script.say(message!("arrows-follow", card = shown, next = shown.home()));
        }
    }
    script.display.guides.suggested.clear();
    script.show(game.frame(game.last_step(), Viewer::Hunter));
    script.say(message!("arrows-found", card));
    let choices = vec![message!("arrows-luck-yes"), message!("arrows-luck-no")];
    script.choose(message!("arrows-luck"), choices, 1)?;

    script.show(game.frame(target_step, Viewer::Reviewer));
    if let Some(picked) = script.pick_card(message!("arrows-which", start))? {
        script.judge(picked == card);
        if picked != card {
            script.say(message!(
                "arrows-points-elsewhere",
                card = picked,
                next = picked.home()
            ));
        }
    }
    script.show(game.frame(game.last_step(), Viewer::Reviewer));
    script.tell(message!("arrows-one-way-in", card, start))?;
    script.say(message!("arrows-must-return", card, start));
    Ok(())
}
