//! A class with no server runs its room in the page. In a rehearsal the events come from simulated
//! students, and in a show of hands only from the person who has the page.

use super::{
    LessonPart, ProjectorScene, ProjectorView, Room, RoomEvent, RoomRefusal, TeacherCommand,
};
use crate::trick::{Random, Stream};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const LOCAL_SIZES: RangeInclusive<usize> = 1..=100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassPlan {
    pub is_by_hands: bool,
    pub seed: u64,
    pub students: usize,
}

/// A record is enough to make the class again, after a reload or in another window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassRecord {
    pub plan: ClassPlan,
    /// Each of the person's own events comes after this many ticks.
    events: Vec<(u64, RoomEvent)>,
    /// The class had got this far when the record last changed.
    ticks: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalClass {
    record: Rc<ClassRecord>,
    room: Rc<Room>,
    ticks: u64,
    /// The slide on show came up at this tick.
    slide_tick: u64,
}

impl LocalClass {
    pub fn new(plan: ClassPlan) -> Self {
        let room = if plan.is_by_hands {
            Room::by_hands(plan.seed, plan.students)
        } else {
            Room::new(plan.seed)
        };
        let record = ClassRecord {
            plan,
            events: Vec::new(),
            ticks: 0,
        };
        Self {
            record: record.into(),
            room: room.into(),
            ticks: 0,
            slide_tick: 0,
        }
    }

    pub fn from_record(record: Rc<ClassRecord>) -> Self {
        let mut class = Self::new(record.plan);
        for (ticks, event) in &record.events {
            class.run_until(*ticks);
            // An event that a damaged record holds is left out.
            let _ = class.apply(event.clone());
        }
        class.run_until(record.ticks);
        class.record = record;
        class
    }

    pub fn record(&self) -> &Rc<ClassRecord> {
        &self.record
    }

    pub fn plan(&self) -> ClassPlan {
        self.record.plan
    }

    pub fn room(&self) -> &Rc<Room> {
        &self.room
    }

    pub fn projector_view(&self) -> ProjectorView {
        self.room
            .projector_view_after((self.ticks - self.slide_tick) as usize)
    }

    pub fn apply(&mut self, event: RoomEvent) -> Result<(), RoomRefusal> {
        let slide = self.room.slide();
        if Rc::make_mut(&mut self.room).apply(&event)? {
            Rc::make_mut(&mut self.record)
                .events
                .push((self.ticks, event));
            self.record_time();
        }
        if self.room.slide() != slide {
            self.slide_tick = self.ticks;
        }
        Ok(())
    }

    /// A command that makes no sense on the slide on show does nothing.
    pub fn command(&mut self, command: TeacherCommand) {
        let _ = self.apply(RoomEvent::Teach(self.room.slide(), command));
    }

    /// A rehearsal plays the parts on the way, so that it has their results.
    pub fn go_to(&mut self, part: LessonPart) {
        while !self.plan().is_by_hands && self.room.part() < part {
            self.run_until(u64::MAX);
            self.command(
                self.projector_view()
                    .forward()
                    .expect("a later part is to come"),
            );
        }
        if self.room.part() != part {
            self.command(TeacherCommand::Show(part));
        }
    }

    /// A window that is opened from now on starts where this one stands.
    pub fn record_time(&mut self) {
        Rc::make_mut(&mut self.record).ticks = self.ticks;
    }

    pub fn is_moving(&self) -> bool {
        if !self.plan().is_by_hands {
            return self.room.has_more_to_simulate(self.plan().students);
        }
        let view = self.projector_view();
        view.step > 0 && matches!(view.scene, ProjectorScene::Hunts(hunts) if !hunts.is_over)
    }

    /// Time passes only while something moves.
    pub fn tick(&mut self) {
        self.run_until(self.ticks + 1);
    }

    fn run_until(&mut self, ticks: u64) {
        let plan = self.plan();
        while self.ticks < ticks && self.is_moving() {
            self.ticks += 1;
            if !plan.is_by_hands {
                let mut random = Random::numbered(plan.seed, Stream::Rehearsal, self.ticks);
                Rc::make_mut(&mut self.room).simulate(plan.students, &mut random);
            }
        }
    }
}
