import type { SoundCue } from '../../domain/engine/simulation'
import type { RaceWorld } from './model'

/** Two hoofbeats and a rest. */
const GALLOP = [0, 3]

export default function sounds(before: RaceWorld, after: RaceWorld): SoundCue | undefined {
  if (after.phase === 'finished') return before.phase === 'running' ? 'good' : undefined
  if (after.phase !== before.phase) return after.phase === 'running' ? 'start' : undefined
  return after.ticks > before.ticks && GALLOP.includes(after.ticks % 10) ? 'step' : undefined
}
