import { useEffect } from 'react'
import type { Playback } from '../domain/engine/playback'
import type { Changing } from './usePlayback'

/** Drives a playback from the display's frames. A still scene or a hidden window asks for none. */
export function useTick(
  playback: Changing & Pick<Playback, 'frame' | 'wantsFrames' | 'skipTime'>,
): void {
  useEffect(() => {
    let request: number | undefined

    function onFrame(ms: number): void {
      request = undefined
      playback.frame(ms)
      ask()
    }

    function ask(): void {
      if (playback.wantsFrames && !document.hidden) request ??= requestAnimationFrame(onFrame)
    }

    function onVisibilityChange(): void {
      playback.skipTime()
      ask()
    }

    const stopListening = playback.on('change', ask)
    document.addEventListener('visibilitychange', onVisibilityChange)
    ask()
    return () => {
      stopListening()
      document.removeEventListener('visibilitychange', onVisibilityChange)
      if (request !== undefined) cancelAnimationFrame(request)
    }
  }, [playback])
}
