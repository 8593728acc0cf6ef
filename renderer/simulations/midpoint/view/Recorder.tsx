import { useEffect, useRef, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import { useCommands } from '../../../ui/useCommands'
import type { AddonProps } from '../../../stage/addon'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { Store } from '../../../ui/store'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { followPointer, observeTrial, type MidpointPlayback, type Observer } from './observe'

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
    if (!playback.recording || watch.current) return
    const scene = document.querySelector('.scene')
    if (scene) watch.current = observeTrial(playback as unknown as MidpointPlayback, scene)
  })
  usePlaybackEvent(playback, 'measured', () => {
    const observation = watch.current?.finish()
    watch.current = undefined
    if (!observation) return
    attempt(() =>
      call('study:storeSingleTrial', { observation, seed: playback.run.seed }).finally(() =>
        revision.set(revision.get() + 1),
      ),
    )
  })
  return null
}
