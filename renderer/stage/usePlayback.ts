import { useCallback, useEffect, useEffectEvent, useSyncExternalStore } from 'react'
import type { Playback, PlaybackEvent } from '../domain/engine/playback'

/** What the hooks need of a playback, which may be a program's. */
export interface ChangeSource {
  on(event: 'change', listener: () => void): () => void
}

/** Selects a value from a playback. The component renders again only when that value changes. */
export function usePlayback<Value>(playback: ChangeSource, read: () => Value): Value {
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
