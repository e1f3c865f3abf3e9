//! Short tones, made on the spot, with one switch for both games.

use crate::Services;
use crate::platform::storage;

const KEY: &str = "sound";
const CHOICES: [&str; 2] = ["1 off", "1 on"];

/// Tones one after another, each sliding from one pitch in hertz to another over so many seconds.
pub type Tune = &'static [[f32; 3]];

pub(crate) const WIN: Tune =
    &[[523.0, 523.0, 0.11], [659.0, 659.0, 0.11], [784.0, 784.0, 0.11], [1047.0, 1047.0, 0.5]];
/// It begins with a rest, too low to hear, while [`WIN`] plays.
pub(crate) const BEST: Tune = &[
    [1.0, 1.0, 0.5],
    [1047.0, 1047.0, 0.1],
    [1319.0, 1319.0, 0.1],
    [1568.0, 1568.0, 0.1],
    [2093.0, 2093.0, 0.7],
];
pub(crate) const LOSS: Tune = &[[260.0, 40.0, 0.7]];

/// Until the player chooses, a guest on somebody's page is silent.
pub fn is_on(cx: &Services) -> bool {
    stored().unwrap_or(cx.is_page())
}

pub fn stored() -> Option<bool> {
    // The one switch also holds for an element that saves nothing of its own.
    let _scope = storage::Scope::new(true);
    storage::read(KEY).ok()?.map(|stored| stored == CHOICES[1])
}

pub fn choose(is_on: bool) {
    let _scope = storage::Scope::new(true);
    // The game has said already that storage is blocked.
    _ = storage::write(KEY, CHOICES[usize::from(is_on)]);
}

pub fn play(tune: Tune, cx: &Services) {
    if is_on(cx) {
        cx.glue().play(tune.as_flattened());
    }
}
