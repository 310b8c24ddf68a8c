//! The `pack` key says which playing cards a deck is made of: `pack=AH,2H,3H`.

use super::{LinkError, Query};
use crate::formats::quoting::excerpt;
use crate::trick::{Face, Pack};

pub fn read_pack(query: &Query, cards: usize) -> Result<Option<Pack>, LinkError> {
    let read_face = |item| Face::parse(item).ok_or_else(|| LinkError::NotAFace(excerpt(item)));
    let pack: Pack = query
        .items("pack")?
        .map(read_face)
        .collect::<Result<_, _>>()?;
    match pack.size() {
        0 => Ok(None),
        size if size == cards => Ok(Some(pack)),
        _ => Err(LinkError::Contradiction("pack", "cards")),
    }
}

pub fn write_pack(query: &mut Query, pack: Option<Pack>) {
    query.add_items("pack", pack.into_iter().flat_map(Pack::faces));
}
