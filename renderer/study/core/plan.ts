import { shuffle } from 'simple-statistics'
import { between, seededRandom, type Random } from '../../domain/engine/random'
import { distance, midpointOf, type Point } from '../../domain/geometry'
import { groupBy } from '../../domain/group'
import { dotsOf, generateTrials, MIDPOINT_MARGIN, movedForPractice } from './generator'
import type { PlannedTrial } from './session'
import type { ListedTrial, Study } from './study'
import { SCENE } from '../../simulations/midpoint/task'

const HOME_MARGIN = 30
/** How far the hidden pointer may drift from the home target before an answer is taken. */
export const HOME_TOLERANCE = 50

const CONDITION_PARTS = { showMs: 'show', delayMs: 'delay' } as const

/** The trials once for each value of a time, if the study has several. A trial with its own time keeps it. */
function crossed(
  study: Study,
  time: 'showMs' | 'delayMs',
  make: () => ListedTrial[],
): ListedTrial[] {
  if (study[time].length === 1) return make()
  return study[time].flatMap((ms, at) =>
    make().flatMap((trial) => {
      if (trial[time] !== undefined) return at === 0 ? trial : []
      const condition = trial.condition + (study.list ? '' : `_${CONDITION_PARTS[time]}${ms}`)
      return { ...trial, [time]: ms, condition }
    }),
  )
}

/** A study's trials, before they are shuffled. */
export function trialsOf(study: Study, random: Random): ListedTrial[] {
  const dots = (): ListedTrial[] => study.list ?? generateTrials(study, random)
  const once = (): ListedTrial[] => crossed(study, 'delayMs', () => crossed(study, 'showMs', dots))
  return Array.from({ length: study.list ? study.listRepeats : study.repeats }, once).flat()
}

function shuffled<Item>(items: Item[], random: Random): Item[] {
  return shuffle(items, () => between(0, 2 ** 32 - 1, random) / 2 ** 32)
}

function timesOf(study: Study, trial: ListedTrial): Pick<PlannedTrial, 'showMs' | 'delayMs'> {
  return {
    showMs: trial.showMs ?? study.showMs[0] ?? 0,
    delayMs: trial.delayMs ?? study.delayMs[0] ?? 0,
  }
}

function byTiming(study: Study, trials: readonly ListedTrial[]): ListedTrial[][] {
  return [...groupBy(trials, (trial) => Object.values(timesOf(study, trial)).join()).values()]
}

/** Every display time and delay that the study runs, each once. */
export function timesIn(study: Study, time: 'showMs' | 'delayMs'): number[] {
  return [...new Set(study.list?.flatMap((trial) => trial[time] ?? study[time]) ?? study[time])]
}

export function hasSeveralTimes(study: Study): boolean {
  return timesIn(study, 'showMs').length > 1 || timesIn(study, 'delayMs').length > 1
}

export function hasDelay(study: Study): boolean {
  return timesIn(study, 'delayMs').some((ms) => ms > 0)
}

/** What makes the blocks: the list's column, the times, or only the count between breaks. */
export function blockingOf(study: Study): 'list' | 'times' | 'count' {
  if (study.list?.some(({ block }) => block !== undefined)) return 'list'
  return study.blocked && hasSeveralTimes(study) ? 'times' : 'count'
}

/** Numbered blocks count upward. Named ones come as the list first has them. */
function listedBlocks(trials: readonly ListedTrial[]): ListedTrial[][] {
  const blocks = [...groupBy(trials, ({ block }) => block)]
  if (blocks.every(([name]) => typeof name === 'number'))
    blocks.sort(([one], [other]) => Number(one) - Number(other))
  return blocks.map(([, block]) => block)
}

function blocksOf(study: Study, random: Random): ListedTrial[][] {
  const trials = trialsOf(study, random)
  const mixed = (some: ListedTrial[]): ListedTrial[] =>
    study.shuffle ? shuffled(some, random) : some
  const blocking = blockingOf(study)
  if (blocking === 'count') {
    const all = mixed(trials)
    const size = study.breakEvery || all.length
    return Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
      all.slice(at * size, (at + 1) * size),
    )
  }
  const blocks = (blocking === 'list' ? listedBlocks(trials) : byTiming(study, trials)).map(mixed)
  if (study.blockOrder === 'shuffled') return shuffled(blocks, random)
  return study.blockOrder === 'reversed' ? blocks.toReversed() : blocks
}

/** Alternates between the timings, so that even a short practice includes as many as possible. */
function practiceOf(study: Study, random: Random): ListedTrial[] {
  const drawn: ListedTrial[] = []
  while (drawn.length < study.practiceTrials) {
    const inTurns = byTiming(study, shuffled(trialsOf(study, random), random))
      .flatMap((trials) => trials.map((trial, turn) => ({ trial, turn })))
      .toSorted((one, other) => one.turn - other.turn)
    drawn.push(...inTurns.slice(0, study.practiceTrials - drawn.length).map(({ trial }) => trial))
  }
  const { list, generator } = study
  return list && generator > 1 ? drawn.map((trial) => movedForPractice(trial, list, random)) : drawn
}

/** Everything that one participant will see, in order. The study and the seed decide it all. */
export function planOf(study: Study, seed: number): PlannedTrial[] {
  const random = seededRandom(seed)
  const main = blocksOf(study, random)
  return [practiceOf(study, random), ...main]
    .flatMap((trials, block) => trials.map((trial) => ({ trial, block })))
    .map(({ trial, block }, index) => ({
      item: index + 1,
      block,
      ...dotsOf(trial),
      condition: trial.condition,
      ...timesOf(study, trial),
      // The block column counts blocks as they ran, which need not be as they were listed.
      cells: { ...trial.cells, ...(trial.block !== undefined && { list_block: trial.block }) },
    }))
}

/** At the bottom of the scene, or at the top for a listed trial whose midpoint is down there. */
export function homeFor({ a, b }: PlannedTrial): Point {
  const bottom = { x: SCENE.width / 2, y: SCENE.height - HOME_MARGIN }
  const isClear = distance(bottom, midpointOf(a, b)) >= MIDPOINT_MARGIN - HOME_MARGIN
  return isClear ? bottom : { ...bottom, y: HOME_MARGIN }
}

export function feedbackMsFor({ feedback, feedbackMs }: Study, { block }: PlannedTrial): number {
  return feedback === 'always' || (feedback === 'practice' && block === 0) ? feedbackMs : 0
}
