//! Sounds made of Web Audio tones, at a volume that the whole site remembers.

pub mod tunes;

use std::cell::{Cell, OnceCell};

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web::platform::storage::{Slot, StorageError};
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode};

pub use web_sys::OscillatorType as Wave;

/// The gain of one note at full volume, which leaves room for several at once.
const LOUDEST_GAIN: f32 = 0.4;
/// A note swells for this long, because a sudden start clicks.
const ATTACK_SECONDS: f64 = 0.008;

/// One tone of a sound, which fades as it plays: `Note::new(Wave::Sine, 440.0, 0.2).after(0.1).sliding_to(880.0)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    wave: Wave,
    hertz: (f32, f32),
    delay: f64,
    seconds: f64,
    level: f32,
}

impl Note {
    /// A steady pitch that starts at once.
    pub const fn new(wave: Wave, hertz: f32, seconds: f64) -> Self {
        Self { wave, hertz: (hertz, hertz), delay: 0.0, seconds, level: 1.0 }
    }

    /// One note of a quick tune, on a beat counted from 0.
    pub const fn chime(hertz: f32, beat: u8) -> Self {
        Self::new(Wave::Triangle, hertz, 0.3).after(beat as f64 * 0.12)
    }

    /// Starts this many seconds into the sound.
    pub const fn after(self, delay: f64) -> Self {
        Self { delay, ..self }
    }

    /// Ends at another pitch.
    pub const fn sliding_to(self, hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, hertz), ..self }
    }

    /// Plays at a share of the full level, from 0 to 1.
    pub const fn softened(self, level: f32) -> Self {
        Self { level, ..self }
    }

    fn play(self, context: &AudioContext, gain: f32) -> Result<(), JsValue> {
        let tone = context.create_oscillator()?;
        let envelope = context.create_gain()?;
        let start = context.current_time() + self.delay;
        let end = start + self.seconds;
        let peak = gain * self.level;
        tone.set_type(self.wave);
        tone.frequency()
            .set_value_at_time(self.hertz.0, start)?
            .exponential_ramp_to_value_at_time(self.hertz.1, end)?;
        envelope.gain().set_value_at_time(0.0, start)?.linear_ramp_to_value_at_time(peak, start + ATTACK_SECONDS)?;
        envelope.gain().exponential_ramp_to_value_at_time(peak / 100.0, end)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        let source: &AudioScheduledSourceNode = &tone;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }
}

/// How loud every game is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loudness {
    /// From 0 to 100.
    pub volume: u8,
    /// Whether sound is off. The volume is kept for when it comes back.
    pub muted: bool,
}

impl Versioned for Loudness {
    const VERSION: u32 = 1;
}

impl Default for Loudness {
    fn default() -> Self {
        Self { volume: 60, muted: false }
    }
}

impl Loudness {
    fn slot() -> Slot<Self> {
        Slot::lasting("sound")
    }

    /// Squared, so that the slider feels even to the ear.
    fn gain(self) -> f32 {
        let share = if self.muted { 0.0 } else { f32::from(self.volume.min(100)) / 100.0 };
        share * share * LOUDEST_GAIN
    }
}

/// Plays sounds until dropped. With no audio device it stays silent, and nothing else changes.
pub struct Speaker {
    context: OnceCell<Option<AudioContext>>,
    loudness: Cell<Loudness>,
    has_sound_waiting: Cell<bool>,
}

impl Default for Speaker {
    /// A speaker at the remembered loudness.
    fn default() -> Self {
        let loudness = Loudness::slot().load_or_default();
        Self { context: OnceCell::new(), loudness: Cell::new(loudness), has_sound_waiting: Cell::new(false) }
    }
}

impl Speaker {
    /// Plays a sound. Browsers allow the first only in answer to a click or a key.
    pub fn play(&self, sound: &[Note]) {
        let gain = self.loudness().gain();
        if gain == 0.0 || sound.is_empty() {
            return;
        }
        let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()) else { return };
        let is_asleep = context.state() != AudioContextState::Running;
        if is_asleep {
            ignore_outcome(context.resume());
        }
        // One sound may wait for the device to wake. More would pile up, and then all play at once.
        if !(self.has_sound_waiting.replace(is_asleep) && is_asleep) {
            let _ = sound.iter().try_for_each(|note| note.play(context, gain));
        }
    }

    /// How loud it is.
    pub fn loudness(&self) -> Loudness {
        self.loudness.get()
    }

    /// Changes the loudness. The error says only why the change will not be remembered.
    pub fn set_loudness(&self, loudness: Loudness) -> Result<(), StorageError> {
        self.loudness.set(loudness);
        Loudness::slot().save(&loudness)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Some(context)) = self.context.get() {
            ignore_outcome(context.close());
        }
    }
}

/// Waits for a promise, so that the browser does not report its refusal as an unhandled error.
fn ignore_outcome(promise: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = promise {
        wasm_bindgen_futures::spawn_local(async move { drop(wasm_bindgen_futures::JsFuture::from(promise).await) });
    }
}
