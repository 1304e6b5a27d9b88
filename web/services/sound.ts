// Every sound, made from a few oscillators.

import { preference } from "./storage/preferences.ts";

/** Seconds and hertz. The pitch slides to `to`. */
type Tone = [start: number, length: number, from: number, to?: number];

const steps = (gap: number, length: number, ...pitches: number[]): Tone[] =>
  pitches.map((pitch, at) => [at * gap, length, pitch]);

const sounds: Record<string, [wave: OscillatorType, loudness: number, tones: Tone[]]> = {
  move: ["sine", 0.25, [[0, 0.09, 330, 180]]],
  card: ["triangle", 0.12, [[0, 0.07, 520, 880]]],
  hit: [
    "sawtooth",
    0.11,
    [
      [0, 0.2, 220, 55],
      [0.02, 0.16, 147, 41],
    ],
  ],
  zap: ["sawtooth", 0.05, [[0, 0.18, 1500, 240]]],
  fall: ["sine", 0.2, [[0, 0.42, 880, 90]]],
  coin: [
    "square",
    0.04,
    [
      [0, 0.07, 880],
      [0.07, 0.22, 1320],
    ],
  ],
  dice: ["triangle", 0.15, steps(0.07, 0.04, 420, 610, 370, 560, 450)],
  alarm: ["square", 0.045, steps(0.14, 0.12, 587, 415, 587, 415)],
  refuse: ["triangle", 0.18, steps(0.09, 0.08, 175, 147)],
  turn: ["sine", 0.22, steps(0.13, 0.35, 659, 988)],
  win: [
    "triangle",
    0.17,
    [...steps(0.11, 0.2, 392, 523, 659, 784), [0.5, 0.8, 1047], [0.5, 0.8, 659]],
  ],
  lose: ["triangle", 0.17, steps(0.22, 0.4, 392, 349, 311, 262)],
  draw: ["triangle", 0.17, steps(0.2, 0.35, 440, 440)],
};

let audio: AudioContext | undefined;

/** Browsers allow sound only once it has been started during a press. */
export function allowSound(): void {
  const wake = (): void => {
    if (preference("sound") === "off") return;
    audio ??= window.AudioContext && new AudioContext();
    if (audio?.state !== "running") audio?.resume().catch(() => undefined);
  };
  for (const type of ["pointerup", "keydown", "click", "change"]) addEventListener(type, wake);
}

export function playSound(name: string): void {
  const sound = sounds[name];
  if (!sound || audio?.state !== "running" || preference("sound") === "off") return;
  const [type, loudness, tones] = sound;
  for (const [offset, length, from, to = from] of tones) {
    const start = audio.currentTime + offset;
    const voice = new OscillatorNode(audio, { type });
    const level = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.006)
      .exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(level).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
