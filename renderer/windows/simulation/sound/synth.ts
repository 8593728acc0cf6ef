import type { SoundCue } from '../../../domain/engine/simulation'

/** A pitch that may slide, with its start and length in seconds. */
type Note = readonly [fromHz: number, toHz: number, at: number, length: number]

const held = (hz: number, at: number, length = 0.14): Note => [hz, hz, at, length]

const CUES: Readonly<Record<SoundCue, readonly Note[]>> = {
  start: [held(523, 0), held(784, 0.1)],
  step: [[260, 140, 0, 0.045]],
  puff: [[320, 560, 0, 0.09]],
  bleat: [0, 1, 2, 3, 4].map((beat) => [560 - beat * 12, 480 - beat * 12, beat * 0.07, 0.09]),
  drop: [[1300, 420, 0, 0.5]],
  chime: [held(880, 0, 0.5), held(659, 0.16, 0.6)],
  good: [held(523, 0), held(659, 0.1), held(784, 0.2), held(1047, 0.3, 0.35)],
  bad: [held(311, 0), [262, 165, 0.14, 0.35]],
}

const VOLUME = 0.07
/** At 16× the cues would pile up into a buzz. */
const SHORTEST_GAP_MS = 80
const SLEEP_AFTER_MS = 1500

let context: AudioContext | undefined
let sleep: number | undefined
const lastPlayed = new Map<SoundCue, number>()

function playNote(audio: AudioContext, [fromHz, toHz, at, length]: Note): void {
  const start = audio.currentTime + at
  const voice = new OscillatorNode(audio, { type: 'triangle' })
  const envelope = new GainNode(audio, { gain: 0 })
  voice.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + length)
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.008)
    .linearRampToValueAtTime(0, start + length)
  voice.connect(envelope).connect(audio.destination)
  voice.start(start)
  voice.stop(start + length)
}

export function play(cue: SoundCue): void {
  if (performance.now() - (lastPlayed.get(cue) ?? -Infinity) < SHORTEST_GAP_MS) return
  lastPlayed.set(cue, performance.now())
  const audio = (context ??= new AudioContext({ latencyHint: 'balanced' }))
  void audio.resume()
  for (const note of CUES[cue]) playNote(audio, note)
  // A running context keeps the processor busy, even in silence.
  clearTimeout(sleep)
  sleep = window.setTimeout(() => void audio.suspend(), SLEEP_AFTER_MS)
}
