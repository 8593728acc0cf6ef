import type { SoundCue } from '../../domain/engine/simulation'
import type { SheepWorld } from './model'

export default function sounds(before: SheepWorld, after: SheepWorld): SoundCue | undefined {
  if (after === before) return undefined
  if (after.phase === 'arrived') return 'bleat'
  return after.ticks % 8 === 0 ? 'step' : undefined
}
