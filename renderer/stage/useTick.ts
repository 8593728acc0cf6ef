import { useEffect } from 'react'
import type { Playback } from '../domain/engine/playback'
import { isBehindDialog } from '../ui/dialogs'
import type { Changing } from './usePlayback'

/** Drives a playback from the display's frames. A still, hidden or covered scene asks for none. */
export function useTick(
  playback: Changing & Pick<Playback, 'frame' | 'wantsFrames' | 'skipTime'>,
): void {
  useEffect(() => {
    let request: number | undefined

    function onFrame(ms: number): void {
      request = undefined
      if (!isBehindDialog.get()) playback.frame(ms)
      ask()
    }

    function ask(): void {
      const isWatched = !document.hidden && !isBehindDialog.get()
      if (playback.wantsFrames && isWatched) request ??= requestAnimationFrame(onFrame)
    }

    function onVisibilityChange(): void {
      playback.skipTime()
      ask()
    }

    const stopListening = playback.on('change', ask)
    const stopFollowing = isBehindDialog.subscribe(onVisibilityChange)
    document.addEventListener('visibilitychange', onVisibilityChange)
    ask()
    return () => {
      stopListening()
      stopFollowing()
      document.removeEventListener('visibilitychange', onVisibilityChange)
      if (request !== undefined) cancelAnimationFrame(request)
    }
  }, [playback])
}
