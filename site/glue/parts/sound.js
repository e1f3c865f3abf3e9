// Plays the tones that crates/web/kit/src/sound.rs describes.

const VOLUME = 0.14;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.001;

/** @type {AudioContext | undefined} */
let audio;

/** @param {number[]} tones */
function schedule(tones) {
  // A browser lets no sound out before the first press, and would play it all at that press.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (let start = audio.currentTime; tones.length; ) {
    const [from, to, seconds] = tones.splice(0, 3);
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop((start += seconds));
  }
}

/** The picture comes first, unless the tab shows none. @param {Float32Array} view into the module's memory */
export function play(view) {
  const tones = [...view];
  const soon = () => setTimeout(schedule, 0, tones);
  if (document.hidden) soon();
  else requestAnimationFrame(soon);
}
