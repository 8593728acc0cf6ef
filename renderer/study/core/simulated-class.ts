// Scripted participants, for rehearsing an analysis. Their effects are built in, and prove nothing.
import { aimAt } from '../../domain/engine/aim'
import { between, type Random } from '../../domain/engine/random'
import { distance, midpointOf } from '../../domain/geometry'
import type { Observation } from '../../simulations/midpoint/recording/observation'
import { SCENE } from '../../simulations/midpoint/task'
import { feedbackMsFor, homeFor } from './plan'
import type { PlannedTrial } from './session'
import type { Study } from './study'
import type { Answers } from './trial'

export const SIMULATED_PEOPLE = 24
const [SUFFIX, MAX_NAME_LENGTH] = [' (simulated)', 80]
const FRAME_MS = 1000 / 60

/** Results are pooled by a study's name, so a simulated class has its own. */
export function simulatedName(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH - SUFFIX.length) + SUFFIX
}

export function scriptedAnswers({ questions }: Study, random: Random): Answers {
  return Object.fromEntries(
    questions.map(({ column, choices }) => [
      column,
      choices[between(0, Math.max(0, choices.length - 1), random)] ?? between(18, 25, random),
    ]),
  )
}

/** One person, who aims a little to the left, and worse at wide dots, after a short look or a delay. */
export function scriptedParticipant(
  study: Study,
  random: Random,
): (planned: PlannedTrial) => Omit<Observation, 'id' | 'time'> {
  const share = between(20, 45, random) / 1000
  const leftwardPx = between(-10, 50, random) / 10
  const usualMs = between(600, 1100, random)
  return (planned) => {
    const { a, b, showMs, delayMs } = planned
    const difficulty = 1 + 200 / (200 + showMs) + delayMs / (3000 + delayMs)
    const middle = midpointOf(a, b)
    const target = { ...middle, x: middle.x - leftwardPx }
    const { x, y } = aimAt(target, (3 + share * distance(a, b)) * difficulty, SCENE, random)
    const frames = Math.max(1, Math.round(showMs / FRAME_MS))
    // prettier-ignore
    return {
      a, b, start: homeFor(planned), click: { x, y }, device: 'mouse', host: 'simulated',
      rtMs: usualMs + between(-250, 250, random), plannedMs: showMs, waitedMs: delayMs || null,
      shownMs: frames * FRAME_MS, frames, frameMs: FRAME_MS, longestFrameMs: FRAME_MS,
      earlyClicks: 0, flaws: [], feedback: feedbackMsFor(study, planned) > 0,
      scale: 1, pixelRatio: 1, mmPerPx: null, viewingMm: null,
    }
  }
}
