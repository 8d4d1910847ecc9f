/** Quiet sounds, made on the spot. */
import { afterPaint } from "../lib/dom";
import { prefs } from "../lib/prefs";

/** Each tune's seconds between notes, and then the notes, in semitones from the A above middle C. */
const TUNES = {
  card: [0.012, -7, -14],
  deal: [0.035, -9, -7, -10, -7, -9, -5],
  undo: [0.04, -5, -10],
  refused: [0.07, -19, -21],
  home: [0.06, 7, 12],
  tick: [0.08, 3],
  go: [0.2, 15],
  lead: [0.08, 3, 10],
  run: [0.07, 3, 7, 10, 15],
  win: [0.13, 3, 7, 10, 15, 10, 15, 19, 22],
} as Record<string, number[]>;
const VOLUME = 0.07;

let audio: AudioContext | undefined;

function openAudio() {
  audio ??= new AudioContext();
  return audio;
}

/** Opening the audio device is slow, so it is done while the cards are dealt and not at the first move. */
export function prepareSound() {
  if (prefs.get("sound")) afterPaint(openAudio);
}

export function playSound(name: string) {
  // Browsers allow no sound before the person has touched the page.
  if (!prefs.get("sound") || !TUNES[name] || navigator.userActivation?.hasBeenActive === false) return;
  if (audio?.state === "closed") audio = undefined;
  // Safari wakes its audio only within a gesture, and after a call its state is "interrupted".
  // Waking fails while the call lasts, and the next sound tries again.
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
  if (!document.hidden) afterPaint(() => perform(TUNES[name]));
}

function perform([gap, ...notes]: number[]) {
  const audio = openAudio();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const end = start + gap * 3 + 0.03;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    fade.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
