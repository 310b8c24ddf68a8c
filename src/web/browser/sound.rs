use super::window;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const LOUDNESS: f32 = 0.08;
/// A fade can't end at 0.
const SILENCE: f32 = 0.0001;
/// A note that starts at once clicks.
const ATTACK_SECONDS: f64 = 0.006;

pub struct Note {
    pub hertz: f32,
    /// The delay and the length are in seconds.
    pub delay: f64,
    pub length: f64,
}

thread_local! {
    static SPEAKER: Option<AudioContext> = AudioContext::new().ok();
}

pub fn play(notes: &[Note]) {
    SPEAKER.with(|speaker| {
        let Some(speaker) = speaker else { return };
        // Browsers suspend the sound until the person has pressed something.
        let _ = speaker.resume();
        for note in notes {
            let _ = play_note(speaker, note);
        }
    });
}

fn play_note(speaker: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = speaker.current_time() + note.delay;
    let end = start + note.length;

    let volume = speaker.create_gain()?;
    volume
        .gain()
        .set_value_at_time(SILENCE, start)?
        .linear_ramp_to_value_at_time(LOUDNESS, start + ATTACK_SECONDS)?
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    volume.connect_with_audio_node(&speaker.destination())?;

    let tone = speaker.create_oscillator()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(note.hertz);
    tone.connect_with_audio_node(&volume)?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

/// Safari and Firefox can't vibrate.
pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(milliseconds);
    }
}
