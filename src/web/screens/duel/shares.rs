//! A duel offers these links for sharing.

use super::Duels;
use crate::activity::duel::{Deal, Rival};
use crate::formats::duel::DuelRoute;
use crate::formats::link::Route;
use crate::formats::play::PlayRoute;
use crate::text::{duel, message};
use crate::web::screens::Share;

impl Duels {
    pub fn shares(&self) -> Option<Vec<Share>> {
        let duel = self.on_show()?.duel();
        let setup = duel.setup();
        let unplayed = PlayRoute::Duel(DuelRoute::unplayed(setup.clone())).link();
        let deal = Share::new(message!("share-duel"), message!("share-duel-why"), unplayed);
        let moment = PlayRoute::Duel(self.route()?).link();
        Some(match setup.deal {
            Deal::Day(_) if duel.is_over() => {
                let result = Share {
                    name: message!("share-result"),
                    why: message!("share-result-why"),
                    preface: duel::result_to_share(duel, self.streak()),
                    ..deal
                };
                vec![result, Share::moment(moment)]
            }
            _ if setup.rival == Rival::Person => {
                let turn = Share::new(message!("share-turn"), message!("share-turn-why"), moment);
                vec![turn, deal]
            }
            _ => vec![deal, Share::moment(moment)],
        })
    }
}
