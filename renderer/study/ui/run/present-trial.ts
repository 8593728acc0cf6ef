import { measuredMs } from '../../../domain/engine/input'
import { distance, type Point } from '../../../domain/geometry'
import { HOME_TOLERANCE } from '../../core/plan'
import type { Observation } from '../../../simulations/midpoint/recording/observation'
import { measureTrials, type MidpointPlayback } from '../../../simulations/midpoint/measure'
import { observeTrial, pointerIn } from '../../../simulations/midpoint/view/observe'

interface TrialOptions {
  readonly playback: MidpointPlayback
  readonly scene: Element
  readonly home: Point
  /** Whether a finger began the trial. */
  readonly isHeld: boolean
  readonly blankMs: number
  readonly delayMs: number
  /** Gets the trial as it would be if it ended now, once its dots have been seen. */
  readonly onSeen: (observation: Observation) => void
  readonly onDelayOver: () => void
  readonly onAnswer: (observation: Observation) => void
}

export interface PresentedTrial {
  /** Counts a press at this time as early, if the delay had not ended. Tells whether it did. */
  rejectIfEarly(ms: number): boolean
  stop(): void
}

/**
 * Someone who moves the hidden pointer early could park it on the midpoint. A finger in the air
 * cannot be followed, so it must stay on the ring for as long as a pointer must.
 */
function checkPointerStart(observation: Observation, { home, isHeld }: TrialOptions): Observation {
  if (observation.device === 'keyboard') return { ...observation, start: home }
  const { start, click, device, flaws } = observation
  if (click && (isHeld ? !start : device === 'touch'))
    return { ...observation, flaws: [...flaws, 'finger_lifted'] }
  const hasMoved = click && start && distance(start, home) > HOME_TOLERANCE
  return hasMoved ? { ...observation, flaws: [...flaws, 'pointer_moved'] } : observation
}

/**
 * Plays a trial from the press on the home target. Frames run through the blank, and the dots come
 * on inside one, so both their times are a frame's own. The delay ends on a frame too.
 */
export function presentTrial(options: TrialOptions): PresentedTrial {
  const { playback, scene, home, blankMs, delayMs, onSeen, onDelayOver, onAnswer } = options
  const watch = observeTrial(playback, scene)
  const stopListening = measureTrials(playback, report)
  let [firstMs, lastMs]: (number | undefined)[] = []
  let delay: { endMs: number; waitedMs: number; start: Point | null } | undefined
  let earlyPresses = 0
  let isOver = false

  function seen(): Observation {
    const plain = watch.observation()
    const observation = { ...plain, earlyClicks: plain.earlyClicks + earlyPresses }
    if (!delay) return checkPointerStart(observation, options)
    const { waitedMs, start } = delay
    const rtMs = plain.rtMs && plain.rtMs - waitedMs
    const isInTicks = playback.run.world.hiddenMs === null
    return checkPointerStart(
      { ...observation, waitedMs, start, rtMs: rtMs && (isInTicks ? rtMs : measuredMs(rtMs)) },
      options,
    )
  }

  function report(): void {
    onAnswer(seen())
    watch.stop()
  }

  function timeDelay(ms: number): void {
    const { phase, hiddenMs, ticks } = playback.run.world
    if (delay || delayMs === 0 || phase !== 'answering') return
    // If no frame hid the dots, the trial is already invalid.
    const waitedMs =
      hiddenMs === null
        ? (ticks * 1000) / playback.simulation.ticksPerSecond(playback.run.params)
        : measuredMs(ms - hiddenMs)
    if (waitedMs + (ms - (lastMs ?? ms)) / 2 < delayMs) return
    delay = { endMs: ms, waitedMs, start: pointerIn(scene) }
    onDelayOver()
  }

  function onFrame(ms: number): void {
    if (isOver) return
    firstMs ??= ms
    const before = playback.run.world.phase
    if (before === 'ready' && ms - firstMs >= blankMs) playback.input({ type: 'click', ...home })
    playback.frame(ms)
    timeDelay(ms)
    if (playback.inRealTime && playback.run.world.phase !== before) onSeen(seen())
    lastMs = ms
    requestAnimationFrame(onFrame)
  }
  requestAnimationFrame(onFrame)

  return {
    rejectIfEarly(ms) {
      const isEarly = delayMs > 0 && ms < (delay?.endMs ?? Infinity)
      if (isEarly) earlyPresses += 1
      return isEarly
    },
    stop() {
      // A trial whose dots were shown is stored, even without an answer.
      if (!isOver && playback.inRealTime) report()
      isOver = true
      stopListening()
      watch.stop()
    },
  }
}
