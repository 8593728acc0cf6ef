import { shuffle } from 'simple-statistics'
import { between, seededRandom, type Random } from '../engine/random'
import { distance, midpointOf, type Point } from '../geometry'
import type { Planned } from './session'
import type { ListedTrial, Study } from './study'
import { SCENE } from './task'

const DOT_MARGIN = 40
const MIDPOINT_MARGIN = 150
const HOME_MARGIN = 30
/** How far the hidden pointer may drift from the home target while the dots show. */
export const HOME_TOLERANCE = 50

const hundredths = (value: number): number => Math.round(value * 100) / 100

/** Dots around a random midpoint, all three off the edges. */
function generate(separation: number, angle: number, random: Random): ListedTrial {
  const radians = (angle * Math.PI) / 180
  const dx = hundredths((separation / 2) * Math.cos(radians))
  const dy = hundredths((-separation / 2) * Math.sin(radians))
  const pick = (reach: number, room: number): number => {
    const margin = Math.max(MIDPOINT_MARGIN, DOT_MARGIN + Math.ceil(Math.abs(reach)))
    return between(margin, room - margin, random)
  }
  const [x, y] = [pick(dx, SCENE.width), pick(dy, SCENE.height)]
  return {
    x1: hundredths(x - dx),
    y1: hundredths(y - dy),
    x2: hundredths(x + dx),
    y2: hundredths(y + dy),
    condition: `sep${separation}_ang${angle}`,
  }
}

/** A study's trials, before they are shuffled. */
export function trialsOf(study: Study, random: Random): ListedTrial[] {
  const once = (): ListedTrial[] =>
    study.separations.flatMap((apart) =>
      study.angles.map((angle) => generate(apart, angle, random)),
    )
  return study.list ?? Array.from({ length: study.repeats }, once).flat()
}

/** Everything that one participant will see, in order. The study and the seed decide it all. */
export function planOf(study: Study, seed: number): Planned[] {
  const random = seededRandom(seed)
  const shuffled = (trials: ListedTrial[]): ListedTrial[] =>
    shuffle(trials, () => between(0, 2 ** 32 - 1, random) / 2 ** 32)
  const trials = trialsOf(study, random)
  const main = study.shuffle ? shuffled(trials) : trials
  const practice: ListedTrial[] = []
  while (practice.length < study.practiceTrials)
    practice.push(
      ...shuffled(trialsOf(study, random)).slice(0, study.practiceTrials - practice.length),
    )

  const blockOf = (index: number): number =>
    index < 0 ? 0 : 1 + Math.floor(index / (study.breakEvery || Infinity))
  return [...practice, ...main].map(({ x1, y1, x2, y2, condition }, index) => ({
    item: index + 1,
    block: blockOf(index - practice.length),
    a: { x: x1, y: y1 },
    b: { x: x2, y: y2 },
    condition,
  }))
}

/** At the bottom of the scene, or at the top for a listed trial whose midpoint is down there. */
export function homeFor({ a, b }: Planned): Point {
  const bottom = { x: SCENE.width / 2, y: SCENE.height - HOME_MARGIN }
  const isClear = distance(bottom, midpointOf(a, b)) >= MIDPOINT_MARGIN - HOME_MARGIN
  return isClear ? bottom : { ...bottom, y: HOME_MARGIN }
}

export function feedbackMsFor({ feedback, feedbackMs }: Study, { block }: Planned): number {
  return feedback === 'always' || (feedback === 'practice' && block === 0) ? feedbackMs : 0
}
