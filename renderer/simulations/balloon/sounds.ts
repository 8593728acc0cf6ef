import type { SoundCue } from '../../domain/engine/simulation'
import type { BalloonWorld } from './model'

export default function sounds(before: BalloonWorld, after: BalloonWorld): SoundCue | undefined {
  if (after.clicks > before.clicks) return 'puff'
  if (after.phase === before.phase || after.phase === 'waiting') return undefined
  return after.phase === 'running' ? 'start' : 'bad'
}
