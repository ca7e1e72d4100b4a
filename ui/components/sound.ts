import { preferences } from "../device/preferences";

/** Semitones above D4, and seconds. */
type Note = [pitch: number, start: number, length: number];

/** Plucked notes. The tunes keep to the double harmonic scale on D. */
const TUNES = {
  select: [[12, 0, 0.09]],
  take: [
    [12, 0, 0.2],
    [19, 0.06, 0.35],
  ],
  refuse: [
    [-7, 0, 0.12],
    [-8, 0.09, 0.16],
  ],
  row: run([12, 16, 19, 24], 0.06, 0.5),
  goal: run([7, 12, 16, 19], 0.1, 0.7),
  win: run([0, 4, 7, 12, 13, 16, 19, 24], 0.1, 1.1),
  lose: run([7, 4, 1, 0], 0.18, 0.7),
  chat: run([19, 24], 0.07, 0.15),
  turn: run([7, 12, 16], 0.09, 0.5),
} satisfies Record<string, Note[]>;

/** When each card of a rustle slides, in seconds. */
const RUSTLES = { draw: [0], redeal: [0, 0.05, 0.1, 0.14, 0.18, 0.21] };

/** How far each link of a chain raises a tune, in semitones. It climbs an octave, and stays there. */
const CLIMB = [0, 1, 4, 5, 7, 8, 11, 12];

let context: AudioContext | undefined;

/** Plays a sound if the player has turned sound on. @param chain How many like it came just before. */
export function playSound(name: keyof typeof TUNES | keyof typeof RUSTLES, chain = 0) {
  // Before the first tap a browser would hold the sound back and play it late.
  if (!preferences.sound || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  const rise = CLIMB[Math.min(chain, CLIMB.length - 1)];
  if (name === "draw" || name === "redeal") for (const start of RUSTLES[name]) rustle(context, start);
  else for (const [pitch, start, length] of TUNES[name]) pluck(context, [pitch + rise, start, length]);
}

function run(pitches: number[], gap: number, length: number): Note[] {
  return pitches.map((pitch, index) => [pitch, index * gap, length]);
}

function pluck(audio: AudioContext, [pitch, start, length]: Note) {
  const string = new OscillatorNode(audio, { type: "triangle", frequency: 293.66 * 2 ** (pitch / 12) });
  sound(string, string, start, length);
}

function rustle(audio: AudioContext, start: number) {
  const length = 0.09;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const paper = noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 2400, Q: 0.6 }));
  sound(noise, paper, start, length);
}

/**
 * Plays a source with a sharp attack and a natural fade.
 * @param output The source, or the last filter after it.
 */
function sound(source: AudioScheduledSourceNode, output: AudioNode, start: number, length: number) {
  const audio = source.context;
  const at = audio.currentTime + start;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(0.18, at + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
  output.connect(envelope).connect(audio.destination);
  source.start(at);
  source.stop(at + length);
}
