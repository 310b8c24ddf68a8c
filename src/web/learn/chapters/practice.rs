//! Generated questions, which the core marks.

use super::cut::leaves_none_too_long;
use crate::text::message;
use crate::trick::exercise::{Exercise, Question, practice};
use crate::trick::{Frame, Viewer};
use crate::web::learn::script::{Ask, Script, Told};

pub fn script(script: &mut Script) -> Told {
    let exercises = practice(script.seed);
    let (count, mut marks) = (exercises.len(), Vec::new());
    for (number, exercise) in (1_usize..).zip(&exercises) {
        script.say(message!("practice-number", number, count));
        marks.extend(ask(script, exercise)?);
        script.wait(Ask::Read)?;
    }
    if !marks.is_empty() {
        script.say(message!("practice-score", right = marks.iter().filter(|&&right| right).count(), count));
    }
    script.say(message!("practice-end"));
    Ok(())
}

/// Leaves the explanation on show, and returns whether the learner was right, if they answered.
fn ask(script: &mut Script, exercise: &Exercise) -> Told<Option<bool>> {
    let (game, answer) = (&exercise.game, exercise.answer());
    let (card, rules) = (game.setup().target(), game.setup().rules());
    let (cards, swaps, flips) = (rules.cards(), rules.swaps(), rules.flips());
    let reach = (swaps + 1) * flips;
    let (viewer, question, why) = match exercise.question {
        Question::MakeTheCut => {
            let cut = game.swaps_through(1).next().expect("this deck needs one swap");
            let was_right = script.swap(game.setup(), message!("practice-cut", flips), cut, leaves_none_too_long)?;
            script.say(message!("practice-cut-why", flips, a = cut.0, b = cut.1));
            return Ok(was_right);
        }
        Question::FlipsToFind => (
            Viewer::Audience,
            message!("practice-flips", card),
            message!("rings-length", card, start = card.home(), length = answer),
        ),
        Question::SwapsNeeded => {
            (Viewer::Student, message!("practice-need", flips), message!("practice-need-why", flips))
        }
        Question::FewestFlips => {
            let why = message!("practice-least-flips-why", cards, swaps, flips, reach, short = reach - swaps - 1);
            (Viewer::Audience, message!("practice-least-flips", cards, swaps), why)
        }
        Question::FewestSwaps => {
            let why = message!("practice-least-swaps-why", cards, swaps, flips, reach, short = reach - flips);
            (Viewer::Audience, message!("practice-least-swaps", cards, flips), why)
        }
    };
    script.show(Frame::new(game, 0, viewer));
    let was_right = script.choose_number(question, &exercise.choices, answer)?;
    script.show(Frame::new(game, game.swaps_through(game.last_step()).count(), Viewer::Student));
    script.say(why);
    Ok(was_right)
}
