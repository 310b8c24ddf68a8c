//! The row rearranges itself into rings.

use super::first_deck;
use crate::text::message;
use crate::trick::{Card, Frame, Game, Viewer};
use crate::web::learn::script::{Script, Told};

pub fn script(script: &mut Script) -> Told {
    let game = Game::new(first_deck(), &[]);
    let rings = game.final_rings();
    script.gathers = true;
    script.show(Frame::new(&game, 0, Viewer::Audience));
    script.choose_number(message!("rings-how-many"), &[1, 2, 3, 4], rings.cycles.len())?;
    script.deal(first_deck());
    script.tell(message!("rings-appear"))?;

    let card = Card::new(7);
    let length = rings.length_through(card.home());
    script.choose_number(message!("rings-how-long", card), &[1, 2, 3, 4], length)?;
    script.tell(message!("rings-length", card, start = card.home(), length))?;
    script.hunt(game.setup(), card)?;
    script.say(message!("rings-moral"));
    Ok(())
}
