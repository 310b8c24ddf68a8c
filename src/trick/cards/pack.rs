use super::{Card, FULL_PACK, Face};

/// A pack is a set of playing cards. Its lowest stands for card 0, the next for card 1, and so on.
///
/// A pack holds no order of the row, so it gives no face-down card away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    /// Each card of the full pack has one bit.
    members: u64,
}

impl Pack {
    pub const FULL: Self = Self {
        members: (1 << FULL_PACK) - 1,
    };

    pub fn size(self) -> usize {
        self.members.count_ones() as usize
    }

    /// The faces come from lowest to highest.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        Card::all(FULL_PACK)
            .filter(move |card| self.members & (1 << card.value()) != 0)
            .filter_map(Face::of)
    }

    pub fn face(self, card: Card) -> Option<Face> {
        self.faces().nth(card.value())
    }
}

impl FromIterator<Face> for Pack {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let add = |members, face: Face| members | (1 << face.card().value());
        Self {
            members: faces.into_iter().fold(0, add),
        }
    }
}
