import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import type { Flaw } from '../recording/flaws'
import { call } from '../../../host/requests'
import type { OverlayProps } from '../../../stage/addon'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { useCommands } from '../../../ui/useCommands'
import { measureTrials, type MidpointPlayback } from '../measure'
import { isMeasuring } from '../world'
import { followPointer, observeTrial, type Observer } from './observe'

export async function exportSingleTrials(): Promise<void> {
  await confirmSaved(call('singleTrials:export'))
}

interface RecorderProps extends OverlayProps {
  readonly playback: MidpointPlayback
}

/** Stores each trial that a person plays live, the moment it is answered. */
export function Recorder({ playback }: RecorderProps): ReactNode {
  const watch = useRef<Observer>(undefined)
  /** The web page was left or reloaded in the middle of this trial, so its times mean nothing. */
  const isResumed = useRef(false)
  useEffect(followPointer, [])
  useEffect(() => attempt(() => call('singleTrials:expect')), [])
  useCommands({ 'export-trials': exportSingleTrials })

  function startWatching(): void {
    const scene = document.querySelector('.scene')
    if (scene) watch.current = observeTrial(playback, scene)
  }
  function stopWatching(): void {
    watch.current?.stop()
    watch.current = undefined
    isResumed.current = false
  }
  function store(): void {
    const observed = watch.current?.observation()
    const flaws: Flaw[] = isResumed.current ? ['interrupted'] : []
    stopWatching()
    if (!observed) return
    const observation = { ...observed, flaws: [...observed.flaws, ...flaws] }
    attempt(() => call('singleTrials:store', { observation, seed: playback.run.seed }))
  }

  usePlaybackEvent(playback, 'change', () => {
    if (playback.inRealTime && !watch.current) startWatching()
    if (playback.inRealTime || !isResumed.current) return
    // A reload ends real time, so `measureTrials` does not report the answer to a resumed trial.
    if (!playback.inspected && playback.run.world.click) store()
    else if (playback.inspected || !isMeasuring(playback.run.world)) stopWatching()
  })
  const follow = useEffectEvent(() => {
    const isLive = playback.inRealTime || (!playback.inspected && playback.replayOf === undefined)
    isResumed.current = isLive && isMeasuring(playback.run.world)
    if (isResumed.current) startWatching()
    const stopMeasuring = measureTrials(playback, store)
    return () => {
      stopMeasuring()
      stopWatching()
    }
  })
  useEffect(() => follow(), [playback])
  return null
}
