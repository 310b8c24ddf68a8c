use super::RoomCode;
use crate::activity::class::{LessonPart, REHEARSAL_SIZES};
use crate::formats::link::{LinkError, Query, Route};
use crate::formats::quoting::excerpt;

const NEW_ROOM: &str = "new";
const USUAL_STUDENTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassRoute {
    /// The guide has the plan, and says how to start.
    Guide,
    Live {
        /// Without a code, a new room is opened.
        room: Option<RoomCode>,
        /// The page takes the key out of the address bar, which the whole class can see.
        key: Option<String>,
    },
    Rehearsal {
        seed: u64,
        students: usize,
        part: LessonPart,
    },
}

impl ClassRoute {
    pub fn rehearsal(seed: u64) -> Self {
        Self::rehearsal_at(seed, LessonPart::Lobby)
    }

    pub fn rehearsal_at(seed: u64, part: LessonPart) -> Self {
        Self::Rehearsal {
            seed,
            students: USUAL_STUDENTS,
            part,
        }
    }

    pub fn room(room: Option<RoomCode>) -> Self {
        Self::Live { room, key: None }
    }
}

impl Route for ClassRoute {
    const PAGE: &'static str = "class";

    fn read(query: &Query, fresh_seed: u64) -> Result<Self, LinkError> {
        if query.switch("rehearse")? == Some(true) {
            return Ok(Self::Rehearsal {
                seed: query.seed()?.unwrap_or(fresh_seed),
                students: query
                    .number("students", REHEARSAL_SIZES)?
                    .unwrap_or(USUAL_STUDENTS),
                part: query
                    .choice("part", LessonPart::ALL, LessonPart::name)?
                    .unwrap_or_default(),
            });
        }
        let key = query.text("key")?.map(str::to_owned);
        match query.text("room")? {
            None if key.is_none() => Ok(Self::Guide),
            None | Some(NEW_ROOM) => Ok(Self::Live { room: None, key }),
            Some(code) => Ok(Self::Live {
                room: Some(read_code(code)?),
                key,
            }),
        }
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::Guide => {}
            Self::Live { room, key } => {
                query.add(
                    "room",
                    room.as_ref().map_or(NEW_ROOM.into(), RoomCode::to_string),
                );
                query.add_some("key", key.as_ref());
            }
            Self::Rehearsal {
                seed,
                students,
                part,
            } => {
                query.add_switch("rehearse", Some(true));
                query.add("seed", seed);
                query.add("students", students);
                query.add("part", part.name());
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JoinRoute {
    /// Without a code, the page asks for one.
    pub room: Option<RoomCode>,
    pub pass: Option<String>,
}

impl Route for JoinRoute {
    const PAGE: &'static str = "join";

    fn read(query: &Query, _: u64) -> Result<Self, LinkError> {
        Ok(Self {
            room: query.text("room")?.map(read_code).transpose()?,
            pass: query.text("pass")?.map(excerpt),
        })
    }

    fn write(&self, query: &mut Query) {
        query.add_some("room", self.room.as_ref());
        query.add_some("pass", self.pass.as_ref());
    }
}

fn read_code(text: &str) -> Result<RoomCode, LinkError> {
    RoomCode::parse(text).ok_or_else(|| LinkError::NotARoom(excerpt(text)))
}
