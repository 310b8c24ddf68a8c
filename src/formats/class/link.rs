use super::RoomCode;
use crate::activity::class::{ClassPlan, LOCAL_SIZES, LessonPart};
use crate::formats::link::{LinkError, Query, Route};
use crate::formats::quoting::excerpt;

const NEW_ROOM: &str = "new";
pub const USUAL_STUDENTS: usize = 24;

/// The page takes a key out of the address bar, which the whole class can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassRoute {
    /// The guide starts a class, and lists those of the teacher.
    Guide { staff_key: Option<String> },
    Live {
        /// Without a code, a new room is opened.
        room: Option<RoomCode>,
        key: Option<String>,
        window: ClassWindow,
    },
    Local {
        plan: ClassPlan,
        /// Without a part, a show of hands goes on where it was left.
        part: Option<LessonPart>,
        window: ClassWindow,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClassWindow {
    #[default]
    Projector,
    Teacher,
}

impl ClassWindow {
    fn name(self) -> &'static str {
        match self {
            Self::Projector => "projector",
            Self::Teacher => "teacher",
        }
    }

    fn write(self, query: &mut Query) {
        query.add_some("view", (self == Self::Teacher).then(|| self.name()));
    }
}

impl ClassRoute {
    pub const GUIDE: Self = Self::Guide { staff_key: None };

    pub fn rehearsal(seed: u64, part: LessonPart) -> Self {
        let plan = ClassPlan {
            is_by_hands: false,
            seed,
            students: USUAL_STUDENTS,
        };
        Self::local(plan, Some(part))
    }

    pub fn local(plan: ClassPlan, part: Option<LessonPart>) -> Self {
        let window = ClassWindow::Projector;
        Self::Local { plan, part, window }
    }

    pub fn room(room: RoomCode, window: ClassWindow) -> Self {
        Self::Live {
            room: Some(room),
            key: None,
            window,
        }
    }
}

impl Route for ClassRoute {
    const PAGE: &'static str = "class";

    fn read(query: &Query, fresh_seed: u64) -> Result<Self, LinkError> {
        let windows = [ClassWindow::Projector, ClassWindow::Teacher];
        let window = query
            .choice("view", windows, ClassWindow::name)?
            .unwrap_or_default();
        let is_rehearsal = query.switch("rehearse")? == Some(true);
        let is_by_hands = query.switch("hands")? == Some(true);
        if is_rehearsal && is_by_hands {
            return Err(LinkError::Contradiction("rehearse", "hands"));
        }
        if is_rehearsal || is_by_hands {
            let plan = ClassPlan {
                is_by_hands,
                seed: query.seed()?.unwrap_or(fresh_seed),
                students: query
                    .number("students", LOCAL_SIZES)?
                    .unwrap_or(USUAL_STUDENTS),
            };
            let part = query.choice("part", LessonPart::ALL, LessonPart::name)?;
            return Ok(Self::Local { plan, part, window });
        }
        let key = query.text("key")?.map(str::to_owned);
        let room = match query.text("room")? {
            None if key.is_none() => {
                let staff_key = query.text("staff")?.map(str::to_owned);
                return Ok(Self::Guide { staff_key });
            }
            None | Some(NEW_ROOM) => None,
            Some(code) => Some(read_code(code)?),
        };
        Ok(Self::Live { room, key, window })
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::Guide { staff_key } => query.add_some("staff", staff_key.as_ref()),
            Self::Live { room, key, window } => {
                query.add(
                    "room",
                    room.as_ref().map_or(NEW_ROOM.into(), RoomCode::to_string),
                );
                query.add_some("key", key.as_ref());
                window.write(query);
            }
            Self::Local { plan, part, window } => {
                write_plan(query, *plan);
                query.add_some("part", part.map(LessonPart::name));
                window.write(query);
            }
        }
    }

    /// Back leads from a class to the guide that started it.
    fn is_new_visit_after(&self, earlier: &Self) -> bool {
        matches!(earlier, Self::Guide { .. }) && !matches!(self, Self::Guide { .. })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum JoinRoute {
    /// The page asks for a room's code.
    #[default]
    NoRoom,
    Room {
        room: RoomCode,
        pass: Option<String>,
    },
    Hands {
        plan: ClassPlan,
        /// The student's number in the register counts from 1.
        number: Option<usize>,
    },
}

impl JoinRoute {
    pub fn by_code(room: RoomCode) -> Self {
        Self::Room { room, pass: None }
    }
}

impl Route for JoinRoute {
    const PAGE: &'static str = "join";

    fn read(query: &Query, _: u64) -> Result<Self, LinkError> {
        if query.switch("hands")? == Some(true) {
            // A phone that made up either of these would be in another class than the projector.
            let students = query.number("students", LOCAL_SIZES)?;
            let plan = ClassPlan {
                is_by_hands: true,
                seed: query.seed()?.ok_or(LinkError::Lacks("hands", "seed"))?,
                students: students.ok_or(LinkError::Lacks("hands", "students"))?,
            };
            let number = query.number("number", 1..=plan.students)?;
            return Ok(Self::Hands { plan, number });
        }
        Ok(match query.text("room")? {
            None => Self::NoRoom,
            Some(code) => Self::Room {
                room: read_code(code)?,
                pass: query.text("pass")?.map(excerpt),
            },
        })
    }

    fn write(&self, query: &mut Query) {
        match self {
            Self::NoRoom => {}
            Self::Room { room, pass } => {
                query.add("room", room);
                query.add_some("pass", pass.as_ref());
            }
            Self::Hands { plan, number } => {
                write_plan(query, *plan);
                query.add_some("number", *number);
            }
        }
    }
}

fn write_plan(query: &mut Query, plan: ClassPlan) {
    query.add_switch(
        if plan.is_by_hands {
            "hands"
        } else {
            "rehearse"
        },
        Some(true),
    );
    query.add("seed", plan.seed);
    query.add("students", plan.students);
}

fn read_code(text: &str) -> Result<RoomCode, LinkError> {
    RoomCode::parse(text).ok_or_else(|| LinkError::NotARoom(excerpt(text)))
}
