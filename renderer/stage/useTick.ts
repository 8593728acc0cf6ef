import { useEffect } from 'react'
import type { Playback } from '../domain/engine/playback'
import { isBehindDialog } from '../ui/dialogs'
import type { ChangeSource } from './usePlayback'

/** Drives a playback from the display's frames. An idle, hidden or covered scene requests none. */
export function useTick(
  playback: ChangeSource & Pick<Playback, 'frame' | 'wantsFrames' | 'skipTime'>,
): void {
  useEffect(() => {
    let request: number | undefined

    function onFrame(ms: number): void {
      request = undefined
      if (!isBehindDialog.get()) playback.frame(ms)
      requestFrame()
    }

    function requestFrame(): void {
      const isVisible = !document.hidden && !isBehindDialog.get()
      if (playback.wantsFrames && isVisible) request ??= requestAnimationFrame(onFrame)
    }

    function onVisibilityChange(): void {
      playback.skipTime()
      requestFrame()
    }

    const stopListening = playback.on('change', requestFrame)
    const stopFollowing = isBehindDialog.subscribe(onVisibilityChange)
    document.addEventListener('visibilitychange', onVisibilityChange)
    requestFrame()
    return () => {
      stopListening()
      stopFollowing()
      document.removeEventListener('visibilitychange', onVisibilityChange)
      if (request !== undefined) cancelAnimationFrame(request)
    }
  }, [playback])
}
