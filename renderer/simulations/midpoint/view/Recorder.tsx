import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { ResidentProps } from '../../../stage/addon'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { useCommands } from '../../../ui/useCommands'
import { measureTrials, type MidpointPlayback } from '../measure'
import { followPointer, observeTrial, type Observer } from './observe'

export async function exportSingleTrials(): Promise<void> {
  await confirmSaved(call('singleTrials:export'))
}

interface RecorderProps extends ResidentProps {
  readonly playback: MidpointPlayback
}

/** Stores each trial that a person plays live, the moment it is answered. */
export function Recorder({ playback }: RecorderProps): ReactNode {
  const watch = useRef<Observer>(undefined)
  useEffect(followPointer, [])
  useEffect(() => attempt(() => call('singleTrials:expect')), [])
  useCommands({ 'export-trials': exportSingleTrials })

  usePlaybackEvent(playback, 'change', () => {
    if (!playback.inRealTime || watch.current) return
    const scene = document.querySelector('.scene')
    if (scene) watch.current = observeTrial(playback, scene)
  })
  const store = useEffectEvent(() => {
    const observation = watch.current?.seen()
    watch.current?.stop()
    watch.current = undefined
    if (observation)
      attempt(() => call('singleTrials:store', { observation, seed: playback.run.seed }))
  })
  useEffect(() => measureTrials(playback, () => store()), [playback])
  return null
}
