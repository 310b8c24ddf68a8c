//! Following the arrows, and why they must lead back to the target.

use super::first_deck;
use crate::text::message;
use crate::trick::{Frame, Game, Viewer};
use crate::web::learn::script::{Ask, Reply, Script, Told};

pub fn script(script: &mut Script) -> Told {
    let game = Game::new(first_deck(), &[]);
    let (card, start) = (game.setup().target(), game.setup().target().home());
    let first_flip = game.last_step() - game.referee().seen().len();
    (script.counters, script.shows_path) = (true, true);
    script.say(message!("arrows-start", card, start));
    for (step, &(position, shown)) in (first_flip - 1..).zip(game.referee().seen()) {
        script.show(Frame { next_flip: Some(position), ..Frame::new(&game, step, Viewer::Hunter) });
        while let Reply::Flip(picked) = script.wait(Ask::Flip)?
            && picked != position
        {
            script.judge(false);
            script.say(message!("arrows-strayed", picked, position));
        }
        if shown != card {
            script.say(message!("arrows-follow", card = shown, next = shown.home()));
        }
    }
    script.show(Frame::new(&game, game.last_step(), Viewer::Hunter));
    script.say(message!("arrows-found", card));
    script.choose(message!("arrows-luck"), vec![message!("arrows-luck-yes"), message!("arrows-luck-no")], 1)?;

    let face_up = Frame { target: Some(card), ..Frame::new(&game, 0, Viewer::Audience) };
    script.show(face_up.clone());
    if let Some(picked) = script.pick_card(message!("arrows-which", start))? {
        script.judge(picked == card);
        if picked != card {
            script.say(message!("arrows-points-elsewhere", card = picked, next = picked.home()));
        }
    }
    script.show(Frame { seen: game.referee().seen().to_vec(), ..face_up });
    script.tell(message!("arrows-one-way-in", card, start))?;
    script.say(message!("arrows-must-return", card, start));
    Ok(())
}
