//! Each screen offers links for other people, which the Share dialog shows.

use crate::formats::link::Link;
use crate::text::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub name: Message,
    pub why: Message,
    /// These lines are copied before the link.
    pub preface: Vec<Message>,
    /// The link has no appearance yet: the app adds one to suit the kind.
    pub link: Link,
    pub kind: ShareKind,
    /// A secret link spells out cards that a hunter must not see on the page.
    pub is_secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareKind {
    /// The link looks as the page does now.
    AsShown,
    /// The link opens in presenting mode.
    Slide,
    /// The link shows nothing that explains the trick.
    Unexplained,
}

impl Share {
    pub fn new(name: Message, why: Message, link: Link) -> Self {
        Self {
            name,
            why,
            preface: Vec::new(),
            link,
            kind: ShareKind::AsShown,
            is_secret: false,
        }
    }

    pub fn page(link: Link) -> Self {
        Self::new(message!("share-page"), message!("share-page-why"), link)
    }

    pub fn moment(link: Link) -> Self {
        Self::new(message!("share-moment"), message!("share-moment-why"), link)
    }

    pub fn slide(link: Link) -> Self {
        let share = Self::new(message!("share-slide"), message!("share-slide-why"), link);
        Self {
            kind: ShareKind::Slide,
            ..share
        }
    }
}
