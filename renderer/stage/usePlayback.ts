import { useCallback, useEffect, useEffectEvent, useSyncExternalStore } from 'react'
import type { Playback, PlaybackEvent } from '../domain/engine/playback'

/** What the hooks need of a playback, which may be a program's. */
export interface Changing {
  on(event: 'change', listener: () => void): () => void
}

/** One fact about a playback. The component renders again only when that fact changes. */
export function usePlayback<Fact>(playback: Changing, read: () => Fact): Fact {
  const subscribe = useCallback(
    (listener: () => void) => playback.on('change', listener),
    [playback],
  )
  return useSyncExternalStore(subscribe, read)
}

export function usePlaybackEvent(
  playback: Playback,
  event: PlaybackEvent,
  listener: () => void,
): void {
  const onEvent = useEffectEvent(listener)
  useEffect(() => playback.on(event, () => onEvent()), [playback, event])
}
