import { useEffect, useRef, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback, usePlaybackEvent } from '../../../stage/usePlayback'
import { Store } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { balloonParams } from '../params'

/** The best time for the present settings, or 0. It is stored outside the run. */
export const bestSeconds = new Store(0)

function offer(params: AddonProps['playback']['run']['params'], seconds: number): void {
  attempt(async () =>
    bestSeconds.set(await call('bestTime:offer', { params: balloonParams.parse(params), seconds })),
  )
}

export function BestTime({ playback }: AddonProps): ReactNode {
  const params = usePlayback(playback, () => playback.run.params)
  useEffect(() => offer(params, 0), [params])
  // A game that could be slowed, rewound or replayed sets no record.
  const isUnaided = useRef(false)
  usePlaybackEvent(playback, 'input', () => {
    if (playback.simulation.isStill(playback.worldBeforeMove)) isUnaided.current = true
  })
  usePlaybackEvent(playback, 'change', () => {
    if (playback.inspected) isUnaided.current = false
  })
  usePlaybackEvent(playback, 'result', () => {
    if (isUnaided.current)
      offer(params, Number(playback.simulation.result(playback.run.world, params)?.seconds))
  })
  return null
}
