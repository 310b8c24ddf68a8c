//! The learner hunts three times with no method, and mostly fails.

use super::decks::{eight_cards, first_deck};
use crate::activity::lesson::Reply;
use crate::text::{message, narrate};
use crate::trick::{Game, Move, Outcome, Position, Setup, Viewer};
use crate::web::screens::lesson::script::{Script, ScriptResult};
use crate::web::screens::lesson::slide::Awaiting;

pub fn script(script: &mut Script) -> ScriptResult {
    // The targets lie far apart, so that no sweep along the row finds all three.
    let decks = [
        first_deck(),
        eight_cards([4, 6, 5, 2, 1, 7, 0, 3], 6),
        eight_cards([2, 5, 7, 4, 1, 3, 6, 0], 1),
    ];
    let mut found = 0_usize;
    script.display.shows_counters = true;
    for (round, setup) in (1_usize..).zip(decks) {
        script.say(message!("guess-task", round, card = setup.target()));
        found += usize::from(hunt(script, setup)?);
        script.wait(Awaiting::Reading)?;
    }
    script.say(message!("guess-tally", found));
    script.say(message!("guess-promise"));
    Ok(())
}

fn hunt(script: &mut Script, setup: Setup) -> ScriptResult<bool> {
    let mut game = Game::new(
        setup.clone().with_players(setup.players().hunted_by_you()),
        &[],
    );
    loop {
        let frame = game.frame(game.last_step(), Viewer::Hunter);
        if !frame.seen().is_empty() {
            for sentence in narrate(&frame).into_sentences() {
                script.say(sentence);
            }
        }
        script.show(frame);
        if let Some(outcome) = game.outcome() {
            return Ok(outcome == Outcome::Won);
        }
        let position = match script.wait(Awaiting::Flip)? {
            Reply::Flip(position) => position,
            _ => Position::all(8)
                .find(|&position| !game.was_flipped(position))
                .expect("four flips leave some cards"),
        };
        game = game.followed_by(Move::flip(position));
    }
}
