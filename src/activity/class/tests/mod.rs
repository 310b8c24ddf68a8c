use super::*;
use LessonPart::{Again, Follow, Guess, Lobby, Predict, Ticket, Together};
use TeacherCommand::{
    AnswerClaim, ClearAbsent, CountHands, HideNames, Lock, Remove, Repeat, Show, ShowInvitation,
    Step,
};

mod hands;
mod lesson;
mod rules;
mod stored;

fn join_as(
    room: &mut Room,
    seat: &str,
    name: &str,
    identity: Identity,
) -> Result<bool, RoomRefusal> {
    room.apply(&room.roster().joining(seat.into(), name, identity)?)
}

/// The result is the name that the student gets.
fn join(room: &mut Room, name: &str) -> Result<String, RoomRefusal> {
    let id = room.roster().all().count();
    join_as(room, &format!("seat {id}"), name, Identity::AnotherPerson)?;
    Ok(room.phone_view(id).unwrap().name)
}

fn try_command(room: &mut Room, command: TeacherCommand) -> Result<bool, RoomRefusal> {
    room.apply(&RoomEvent::Teach(room.slide(), command))
}

fn command(room: &mut Room, command: TeacherCommand) {
    assert_eq!(try_command(room, command), Ok(true), "{command:?}");
}

/// The result is `false` at the end of the lesson.
fn press_forward(room: &mut Room) -> bool {
    let forward = room.projector_view().forward();
    forward.map(|own| command(room, own)).is_some()
}

fn press_back(room: &mut Room) -> bool {
    let back = room.projector_view().back();
    back.map(|own| command(room, own)).is_some()
}

fn act(room: &mut Room, id: StudentId, action: StudentAction) -> Result<bool, RoomRefusal> {
    room.apply(&RoomEvent::Act(id, room.shown, action))
}

fn leave(room: &mut Room, id: StudentId) {
    room.apply(&RoomEvent::Presence(id, false)).unwrap();
}

fn room_at(part: LessonPart, students: usize, seed: u64) -> Room {
    let mut room = Room::new(seed);
    for number in 0..students {
        join(&mut room, &number.to_string()).unwrap();
    }
    command(&mut room, Show(part));
    room
}

fn own_hunt(room: &Room, id: StudentId) -> OwnHunt {
    match room.phone_view(id).unwrap().task {
        StudentTask::Hunt(hunt) => hunt,
        other => panic!("{other:?}"),
    }
}

fn hunts(room: &Room) -> ProjectorHunts {
    match room.projector_view().scene {
        ProjectorScene::Hunts(hunts) => hunts,
        other => panic!("{other:?}"),
    }
}

fn flip_next(room: &mut Room, id: StudentId) {
    let next = own_hunt(room, id).next_on_trail();
    assert_eq!(act(room, id, StudentAction::Flip(next)), Ok(true));
}

fn follow(room: &mut Room, id: StudentId) {
    while own_hunt(room, id).progress == HuntStatus::Hunting {
        flip_next(room, id);
    }
}

fn follow_to_the_end(room: &mut Room) -> ProjectorHunts {
    for id in Vec::from_iter(room.roster().present()) {
        follow(room, id);
    }
    hunts(room)
}

/// Simulated students have done every part, and the exit ticket is on show.
fn finished_lesson(seed: u64, students: usize) -> Room {
    let is_by_hands = false;
    let mut class = LocalClass::new(ClassPlan {
        is_by_hands,
        seed,
        students,
    });
    class.go_to(Ticket);
    while class.is_moving() {
        class.tick();
    }
    Room::clone(class.room())
}
