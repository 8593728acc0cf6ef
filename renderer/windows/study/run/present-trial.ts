import { distance, type Point } from '../../../domain/geometry'
import { HOME_TOLERANCE } from '../../../domain/study/plan'
import type { Observation } from '../../../domain/study/trial'
import { measureTrials, type MidpointPlayback } from '../../../simulations/midpoint/measure'
import { observeTrial } from '../../../simulations/midpoint/view/observe'

interface LiveTrial {
  readonly playback: MidpointPlayback
  readonly scene: Element
  readonly home: Point
  readonly blankMs: number
  readonly onAnswer: (observation: Observation) => void
}

/** Someone who moves the hidden pointer early could park it on the midpoint. */
function judgeStart(observation: Observation, home: Point): Observation {
  if (observation.device === 'keyboard') return { ...observation, start: home }
  const { start, click, flaws } = observation
  const hasMoved = click && start && distance(start, home) > HOME_TOLERANCE
  return hasMoved ? { ...observation, flaws: [...flaws, 'pointer_moved'] } : observation
}

/**
 * Plays a trial from the press on the home target, and gives the function that ends it. Frames run
 * through the blank, and the dots come on inside one, so both their times are a frame's own.
 */
export function presentTrial({ playback, scene, home, blankMs, onAnswer }: LiveTrial): () => void {
  const watch = observeTrial(playback, scene)
  const report = (): void => onAnswer(judgeStart(watch.finish(), home))
  const stopListening = measureTrials(playback, report)
  let firstMs: number | undefined
  let isOver = false

  function onFrame(ms: number): void {
    if (isOver) return
    firstMs ??= ms
    if (playback.run.world.phase === 'ready' && ms - firstMs >= blankMs)
      playback.input({ type: 'click', ...home })
    playback.frame(ms)
    requestAnimationFrame(onFrame)
  }
  requestAnimationFrame(onFrame)

  return () => {
    // Dots that were seen are on record, even without an answer.
    if (!isOver && playback.inRealTime) report()
    isOver = true
    stopListening()
    watch.stop()
  }
}
