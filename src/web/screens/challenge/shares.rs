//! An attempt offers these links for sharing.

use super::Challenges;
use crate::activity::challenge::Attempt;
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::text::message;
use crate::web::screens::Share;
use std::rc::Rc;

impl Challenges {
    pub fn shares(&self) -> Option<Vec<Share>> {
        let attempt = self.on_show()?.attempt();
        let unplayed = Attempt::new(attempt.level(), attempt.seed());
        Some(vec![
            Share::new(
                message!("share-challenge"),
                message!("share-challenge-why"),
                PlayRoute::Attempt(Rc::new(unplayed)).link(),
            ),
            Share::moment(PlayRoute::Attempt(attempt.clone()).link()),
        ])
    }
}
