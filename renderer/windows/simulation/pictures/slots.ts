import type { Playback } from '../../../domain/engine/playback'
import { usePlayback } from '../../../stage/usePlayback'
import { Store } from '../../../ui/store'

/** The slot that the picker is choosing a picture for. */
export const pickedSlot = new Store<string | undefined>(undefined)

export function useSlots(playback: Playback): readonly string[] {
  const params = usePlayback(playback, () => playback.run.params)
  return playback.simulation.spriteSlots?.(params) ?? []
}
