import { useEffect, useState } from 'react'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import { MAX_WALL_LANES } from '../../core/marking/wall-samples'
import { stripRecorder, type ThumbnailStrip } from './thumbnails'
import type { ClassData } from './useClass'

/** By each student's key. */
export type WallStrips = ReadonlyMap<string, ThumbnailStrip>

/** Plays the scenario on every program, a few at a time, from when the wall is first wanted. */
export function useWallStrips({ rows, scenario }: ClassData, isWanted: boolean): WallStrips {
  const [strips, setStrips] = useState<WallStrips>(new Map())
  const [hasBegun, setBegun] = useState(false)
  if (isWanted && !hasBegun) setBegun(true)
  useEffect(() => {
    if (!hasBegun) return undefined
    let isStopped = false
    const queue = rows.filter(({ main }) => main).values()
    async function work(lane: number): Promise<void> {
      const record = stripRecorder(scenario)
      for (const { key } of queue) {
        const strip = await record({
          start: (request) => call('class:startOnWall', { lane, key, request }),
          // By then the lane may be playing for another assignment.
          advance: (request) =>
            isStopped
              ? Promise.reject(new Error('The wall was closed.'))
              : call('class:advanceOnWall', { lane, request }),
        })
        if (isStopped) return
        setStrips((all) => new Map(all).set(key, strip))
      }
    }
    const length = Math.min(navigator.hardwareConcurrency, MAX_WALL_LANES)
    attempt(async () => {
      await Promise.all(Array.from({ length }, (_none, lane) => work(lane)))
      if (!isStopped) await call('class:endWall')
    })
    return () => void (isStopped = true)
  }, [hasBegun, rows, scenario])
  return strips
}
