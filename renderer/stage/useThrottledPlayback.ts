import { useEffect, useState } from 'react'
import type { Playback } from '../domain/engine/playback'
import type { ChangeSource } from './usePlayback'

/** Renders again on every change while paused, and only now and then in play. Gives the version. */
export function useThrottledPlayback(
  playback: ChangeSource & Pick<Playback, 'version' | 'wantsFrames'>,
  everyMs = 100,
): number {
  const [version, setVersion] = useState(playback.version)
  useEffect(() => {
    let timer: number | undefined
    function catchUp(): void {
      clearTimeout(timer)
      timer = undefined
      setVersion(playback.version)
    }
    const stop = playback.on('change', () => {
      if (playback.wantsFrames) timer ??= window.setTimeout(catchUp, everyMs)
      else catchUp()
    })
    catchUp()
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [playback, everyMs])
  return version
}
