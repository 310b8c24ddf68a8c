//! The row rearranges itself into rings.

use super::decks::first_deck;
use crate::text::message;
use crate::trick::{Card, Game, Viewer};
use crate::web::board::{Arrows, BoardLayout};
use crate::web::screens::lesson::script::{Script, ScriptResult};

pub fn script(script: &mut Script) -> ScriptResult {
    let game = Game::new(first_deck(), &[]);
    let cycles = game.final_cycles();
    script.display.layout = BoardLayout::Gathering;
    script.display.guides.arrows = Arrows::ExampleAndNext;
    script.show(game.frame(0, Viewer::Audience));
    script.choose_number(
        message!("rings-how-many"),
        &[1, 2, 3, 4],
        cycles.all().len(),
    )?;
    script.deal(first_deck());
    script.tell(message!("rings-appear"))?;

    // The example's arrow is on another ring than the one that is asked about.
    script.display.guides.arrows = Arrows::Next;
    let card = Card::new(7);
    let length = cycles.length_through(card.home());
    script.choose_number(message!("rings-how-long", card), &[1, 2, 3, 4], length)?;
    script.display.guides.suggested = vec![card.home()];
    script.tell(message!("rings-length", card, start = card.home(), length))?;
    script.display.guides.suggested.clear();
    script.hunt(game.setup(), card)?;
    script.say(message!("rings-moral"));
    Ok(())
}
