import { cue, type Coroutine } from 'cotween';
import { button } from '../shell/controls.js';

/** Each sound is a few notes of one wave, each sliding from one pitch to another. */
const SOUNDS = {
  voice: {
    wave: 'triangle',
    seconds: 0.08,
    notes: [
      [440, 470],
      [520, 490],
      [590, 560],
    ],
  },
  growl: {
    wave: 'sawtooth',
    seconds: 0.16,
    notes: [
      [110, 98],
      [92, 78],
    ],
  },
  rumble: { wave: 'sawtooth', seconds: 1.2, notes: [[70, 38]] },
  chime: {
    wave: 'sine',
    seconds: 0.22,
    notes: [
      [523, 523],
      [659, 659],
      [784, 784],
      [1047, 1047],
    ],
  },
} as const;

/** Each theme is a held chord, in hertz. */
const THEMES = { dusk: [147, 220, 349], deep: [110, 156, 233], home: [175, 262, 440] };

/** Music is state, which the script sets and the frame loop plays. So it is right after any skip, load or seek. */
export const music = { theme: 'dusk' as keyof typeof THEMES };

/** There is none until the visitor asks for sound. */
let audio: AudioContext | undefined;
let chord: OscillatorNode[] = [];

export const sound_button = button('Sound', toggle_sound, 'M');
sound_button.ariaPressed = 'false';

function toggle_sound(): void {
  void audio?.close();
  audio = audio ? undefined : new AudioContext();
  chord = audio ? start_chord(audio) : [];
  sound_button.ariaPressed = String(!!audio);
}

function start_chord(context: AudioContext): OscillatorNode[] {
  const volume = new GainNode(context, { gain: 0.015 });
  volume.connect(context.destination);
  return THEMES[music.theme].map((frequency) => {
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(volume);
    tone.start();
    return tone;
  });
}

/** Plays the theme that the story names. */
export function play_music(): void {
  chord.forEach(({ frequency }, index) => (frequency.value = THEMES[music.theme][index]));
}

function synthesise(context: AudioContext, name: keyof typeof SOUNDS): void {
  const { wave, seconds, notes } = SOUNDS[name];
  notes.forEach(([from, to], index) => {
    const start = context.currentTime + index * seconds;
    const tone = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).linearRampToValueAtTime(to, start + seconds);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.01);
    volume.gain.linearRampToValueAtTime(0, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

/** A cue, so it is silent in a skip or a replay. */
export function play_sound(name: keyof typeof SOUNDS): Coroutine {
  return cue(() => audio && synthesise(audio, name));
}
