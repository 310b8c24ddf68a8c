//! A round offers the steps that fit what it is asking for.

use super::model::ChallengeAction;
use crate::activity::Control;
use crate::activity::challenge::{Act, AttemptSession, Expected};
use crate::text::message;
use crate::trick::Frame;
use crate::web::screens::NextStep;
use crate::web::ui::Icon;

pub fn next_steps(session: &AttemptSession, frame: &Frame) -> Vec<NextStep<ChallengeAction>> {
    let step = |label, act| NextStep::act(label, ChallengeAction::Act(act));
    let undo = step(message!("undo"), Act::Undo)
        .with_icon(Icon::Undo)
        .disabled_if(frame.swaps_used() == 0);
    let done = step(message!("round-done"), Act::Done).main_if(frame.swaps_left() == 0);
    let next_round = step(message!("next-round"), Act::Next);
    match session.expected() {
        Some(Expected::Flip) => vec![step(message!("give-up"), Act::GiveUp)],
        Some(Expected::Swap | Expected::SwapWithPen) => vec![undo, done],
        Some(Expected::SwapOrCall) => vec![step(message!("call"), Act::Call), undo, done],
        Some(Expected::Name) => Vec::new(),
        None if !session.playback().is_at_end() => {
            let skip = NextStep::act(message!("skip"), ChallengeAction::Control(Control::END));
            vec![skip.with_icon(Icon::Last).main()]
        }
        None if session.attempt().score().is_some() => {
            vec![step(message!("see-results"), Act::Next).main()]
        }
        None if session.attempt().dead_end().is_some() => {
            let concede = NextStep::act(message!("concede"), ChallengeAction::Concede);
            vec![next_round, concede.main()]
        }
        None => vec![next_round.main()],
    }
}
