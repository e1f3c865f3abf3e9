//! Short tones, made on the spot.

use minesweeper::{Action, Outcome};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const VOLUME: f32 = 0.12;
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.001;

/// A tone that slides from one pitch to another, in hertz, over so many seconds.
#[derive(Clone, Copy)]
struct Tone(f32, f32, f64);

fn tune(action: Action, outcome: Outcome) -> &'static [Tone] {
    match action {
        _ if outcome.won => &[
            Tone(523.0, 523.0, 0.11),
            Tone(659.0, 659.0, 0.11),
            Tone(784.0, 784.0, 0.11),
            Tone(1047.0, 1047.0, 0.4),
        ],
        _ if outcome.lost => &[Tone(260.0, 40.0, 0.7)],
        Action::Flag(_) | Action::FlagOrQuestion(_) => &[Tone(700.0, 1000.0, 0.08)],
        _ if outcome.opened > 8 => &[Tone(380.0, 760.0, 0.18)],
        _ => &[Tone(520.0, 440.0, 0.05)],
    }
}

/// Asks the browser for audio only once there is something to play.
#[derive(Default)]
pub(crate) struct Speaker(Option<AudioContext>);

impl Speaker {
    /// A browser without audio stays silent.
    pub(crate) fn play(&mut self, action: Action, outcome: Outcome) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        let Some(audio) = &self.0 else { return };
        let _ = audio.resume();
        let mut start = audio.current_time();
        for &tone in tune(action, outcome) {
            let _ = schedule(audio, tone, start);
            start += tone.2;
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.0.as_ref().map(AudioContext::close);
    }
}

fn schedule(
    audio: &AudioContext,
    Tone(from, to, seconds): Tone,
    start: f64,
) -> Result<(), JsValue> {
    let (oscillator, volume, end) =
        (audio.create_oscillator()?, audio.create_gain()?, start + seconds);
    oscillator
        .frequency()
        .set_value_at_time(from, start)?
        .exponential_ramp_to_value_at_time(to, end)?;
    volume
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
