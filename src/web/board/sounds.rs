use super::motion_settings::use_motion_settings;
use crate::trick::{Frame, Outcome, Scene};
use crate::web::browser::sound::{Note, play, vibrate};
use std::rc::Rc;
use yew::prelude::*;

/// A hunt climbs this pentatonic scale, which is in hertz.
const SCALE: [f32; 10] = [
    262.0, 294.0, 330.0, 392.0, 440.0, 523.0, 587.0, 659.0, 784.0, 880.0,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cue {
    /// Many cards are dealt or turned.
    Riffle,
    Swap,
    /// Flips are counted from 1.
    Flip(usize),
    Won,
    Lost,
}

/// Each new frame has a sound, but the first is silent, as browsers demand.
#[hook]
pub fn use_sounds(frame: &Rc<Frame>, shuffle: u64) {
    let has_sound = use_motion_settings().has_sound;
    let earlier = use_mut_ref(|| (frame.clone(), shuffle));
    use_effect_with((frame.clone(), shuffle), move |(frame, shuffle)| {
        let (earlier_frame, earlier_shuffle) = earlier.replace((frame.clone(), *shuffle));
        let cue = if earlier_shuffle == *shuffle {
            Cue::between(&earlier_frame, frame)
        } else {
            Some(Cue::Riffle)
        };
        if has_sound && let Some(cue) = cue {
            play(&cue.notes());
            if let Some(milliseconds) = cue.vibration() {
                vibrate(milliseconds);
            }
        }
    });
}

impl Cue {
    /// Only a step forward has a sound, so scrubbing is quiet.
    fn between(before: &Frame, after: &Frame) -> Option<Self> {
        if after.step() != before.step() + 1 {
            return None;
        }
        match after.scene() {
            Scene::Swap { .. } => Some(Self::Swap),
            Scene::TurnOver => Some(Self::Riffle),
            Scene::Flip { .. } => Some(Self::Flip(after.seen().len())),
            Scene::Verdict {
                outcome: Outcome::Won,
                ..
            } => Some(Self::Won),
            Scene::Verdict { .. } => Some(Self::Lost),
            Scene::Deal | Scene::Concealed | Scene::Target(_) | Scene::Review => None,
        }
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Self::Riffle => tune(&[180.0, 200.0, 170.0, 210.0].repeat(3), 0.045, 0.03),
            Self::Swap => tune(&[196.0, 147.0], 0.14, 0.16),
            Self::Flip(count) => tune(&[SCALE[(count - 1) % SCALE.len()]], 0.0, 0.18),
            Self::Won => tune(&[523.0, 659.0, 784.0, 1047.0], 0.09, 0.6),
            Self::Lost => tune(&[247.0, 185.0], 0.2, 0.45),
        }
    }

    fn vibration(self) -> Option<u32> {
        match self {
            Self::Riffle => None,
            Self::Swap | Self::Flip(_) => Some(10),
            Self::Won | Self::Lost => Some(50),
        }
    }
}

/// `step` is the time between notes and `length` that of each note, in seconds.
fn tune(pitches: &[f32], step: f64, length: f64) -> Vec<Note> {
    let note = |(index, &hertz): (usize, &f32)| Note {
        hertz,
        delay: index as f64 * step,
        length,
    };
    pitches.iter().enumerate().map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::Cue::*;
    use super::*;
    use crate::activity::Playback;
    use crate::trick::Viewer;

    #[test]
    fn each_step_forward_has_its_cue_and_a_jump_has_none() {
        let game = Playback::linked("deck=1,2,3,0&swaps=1&flips=2&target=0")
            .game()
            .clone();
        let cue = |from, to| {
            let frame = |step| game.frame(step, Viewer::Audience);
            Cue::between(&frame(from), &frame(to))
        };
        let story: Vec<_> = (0..6).filter_map(|step| cue(step, step + 1)).collect();
        assert_eq!(story, [Swap, Riffle, Flip(1), Flip(2), Won]);
        assert_eq!([cue(0, 6), cue(2, 1)], [None, None]);
    }
}
