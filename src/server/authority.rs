//! The teacher's key opens every room. The staff's key lets someone start classes, and is the
//! first half of the personal key that they are then given. So the server keeps no accounts.

use super::secrets::{self, is_same_secret};

/// This is the length of a key as [`secrets::new_key`] makes it. A shorter one could be guessed.
const KEY_LENGTH: usize = 32;

pub struct Keys {
    pub teacher: String,
    pub staff: String,
}

#[derive(Clone)]
pub enum Authority {
    EveryRoom,
    /// The secret is the second half of a personal key.
    RoomsOf(String),
}

impl Keys {
    pub fn authority(&self, key: &str) -> Option<Authority> {
        match key.split_once('-') {
            None if is_same_secret(key, &self.teacher) => Some(Authority::EveryRoom),
            None if is_same_secret(key, &self.staff) => {
                Some(Authority::RoomsOf(secrets::new_key()))
            }
            Some((staff, owner))
                if is_same_secret(staff, &self.staff) && owner.len() == KEY_LENGTH =>
            {
                Some(Authority::RoomsOf(owner.to_owned()))
            }
            _ => None,
        }
    }

    pub fn key_of(&self, authority: &Authority) -> String {
        match authority {
            Authority::EveryRoom => self.teacher.clone(),
            Authority::RoomsOf(owner) => format!("{}-{owner}", self.staff),
        }
    }
}

impl Authority {
    pub fn owner(&self) -> Option<&str> {
        match self {
            Self::EveryRoom => None,
            Self::RoomsOf(owner) => Some(owner),
        }
    }

    pub fn covers(&self, rooms_owner: Option<&str>) -> bool {
        self.owner()
            .is_none_or(|own| rooms_owner.is_some_and(|owner| is_same_secret(own, owner)))
    }
}
