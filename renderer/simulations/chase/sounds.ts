import type { SoundCue } from '../../domain/engine/simulation'
import type { ChaseWorld } from './world'

export default function sounds(before: ChaseWorld, after: ChaseWorld): SoundCue | undefined {
  if (after.ticks < before.ticks) return 'start'
  if (after.score !== before.score) return after.score > before.score ? 'good' : 'bad'
  if (after.star.night !== before.star.night) return 'chime'
  return after.bombs.length > before.bombs.length ? 'drop' : undefined
}
