import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { AddonProps } from '../../../stage/addon'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { Store } from '../../../ui/store'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { useCommands } from '../../../ui/useCommands'
import { measureTrials, type MidpointPlayback } from '../measure'
import { followPointer, observeTrial, type Observer } from './observe'

/** Goes up whenever the stored single trials change. */
export const revision = new Store(0)

export async function exportSingleTrials(): Promise<void> {
  await confirmSaved(call('study:exportSingleTrials'))
}

/** Stores each trial that a person plays live, the moment it is answered. */
export function Recorder({ playback }: AddonProps): ReactNode {
  const watch = useRef<Observer>(undefined)
  useEffect(followPointer, [])
  useEffect(() => attempt(() => call('study:expectSingleTrials')), [])
  useCommands({ 'export-trials': exportSingleTrials })

  usePlaybackEvent(playback, 'change', () => {
    if (!playback.inRealTime || watch.current) return
    const scene = document.querySelector('.scene')
    if (scene) watch.current = observeTrial(playback as unknown as MidpointPlayback, scene)
  })
  const store = useEffectEvent(() => {
    const observation = watch.current?.finish()
    watch.current = undefined
    if (!observation) return
    attempt(() =>
      call('study:storeSingleTrial', { observation, seed: playback.run.seed }).finally(() =>
        revision.set(revision.get() + 1),
      ),
    )
  })
  useEffect(() => measureTrials(playback as unknown as MidpointPlayback, () => store()), [playback])
  return null
}
