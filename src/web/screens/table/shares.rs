//! The Table can be shared as a link, or saved step by step as an animation.

use super::TableScreen;
use crate::activity::table::{Table, TableTask};
use crate::formats::link::Route;
use crate::formats::table::TableRoute;
use crate::text::message;
use crate::trick::Frame;
use crate::web::screens::{Share, ShareKind};

impl TableScreen {
    pub fn shares(&self) -> Vec<Share> {
        let link = self.route().link();
        let is_secret = self.table.awaits_person();
        vec![
            Share {
                is_secret,
                ..Share::moment(link.clone())
            },
            class_share(&self.table),
            Share {
                is_secret,
                ..Share::slide(link)
            },
        ]
    }

    /// A game that waits for a person is saved only up to the step on show.
    pub fn frames_to_save(&self) -> Vec<Frame> {
        let now = self.table.frame();
        let is_whole = self.table.task() == TableTask::Watch && !self.table.awaits_person();
        let last_step = if is_whole {
            now.last_step()
        } else {
            now.step()
        };
        self.table.game().frames_through(last_step, now.viewer())
    }
}

/// A class link has no target, so one with nothing but a seed gives nothing away.
fn class_share(table: &Table) -> Share {
    let class = table.for_a_class();
    let spells_out_cards = class.setup().seed().is_none() || !class.game().given_moves().is_empty();
    let link = TableRoute::Game(class).link();
    Share {
        kind: ShareKind::Unexplained,
        is_secret: spells_out_cards && table.hides_deck(),
        ..Share::new(message!("share-class"), message!("share-class-why"), link)
    }
}
