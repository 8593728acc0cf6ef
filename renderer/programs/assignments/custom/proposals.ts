// Guesses which checks a teacher may want, from what a solution shows and prints.
import { groupBy } from '../../../domain/group'
import type { Scenario } from '../../core/scenario'
import { describeInput } from '../../core/scenario-inputs'
import { ScenarioRun } from '../../core/ScenarioRun'
import { isShape, nounOf, type ShapeName, type ShapeQuery } from '../../core/shape-query'
import { shownShapes } from './drawing'
import { checkSpec, EDGES, type CheckSpec } from './file'
import { freshId } from './ids'
import { judge, type PlayableProgram } from './judge'
import { survey, type Survey } from './survey'
import { textsIn } from './words'

/** How many of each kind of check are offered. */
const MOST = { shapes: 5, colours: 8, texts: 12, names: 8, inputs: 6, places: 12 }

export interface Proposal {
  readonly check: CheckSpec
  /** Nearly any task would ask for it. The others depend on the task's own words. */
  readonly isKept: boolean
  /** Few tasks are this strict, so it is not shown at first. */
  readonly isStrict?: boolean
}

/** A check without what all of one play's checks share. */
type Idea = Record<string, unknown> & {
  kind: CheckSpec['kind']
  id: string
  isKept?: boolean
  isStrict?: boolean
}

/** The first and the last, since the middle of a long list is often a count. */
function endsOf<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_item, at) => at < most / 2 || at >= items.length - most / 2)
}

function colouredShapes({ shapes }: Survey): (ShapeQuery & { count: number })[] {
  return (
    [...shapes.values()]
      .filter(({ shape, colour }) => colour && (shape !== 'background' || colour !== 'white'))
      // An outline is black unless a program chooses otherwise.
      .filter(({ colour, filled }) => filled === true || colour !== 'black')
      .slice(0, MOST.colours)
  )
}

function ideasAboutShapes(found: Survey): Idea[] {
  const kinds = new Set<ShapeName>([...found.shapes.values()].map(({ shape }) => shape))
  kinds.delete('background')
  const general = [...kinds].slice(0, MOST.shapes).flatMap((shape): Idea[] => [
    { kind: 'draws', id: shape, shape, isKept: true },
    { kind: 'moves', id: `${shape} moves`, shape, isKept: true },
    ...['sideways', 'vertically', 'left', 'right', 'up', 'down'].map((direction): Idea => ({
      kind: 'moves',
      id: `${shape} ${direction}`,
      shape,
      direction,
    })),
    { kind: 'stays-inside', id: `${shape} stays`, shape, isKept: true },
    ...['sideways', 'vertically'].map((direction): Idea => ({
      kind: 'moves',
      id: `${shape} not ${direction}`,
      shape,
      direction,
      not: true,
      isStrict: true,
    })),
    ...EDGES.map((to): Idea => ({
      kind: 'moves',
      id: `${shape} to ${to}`,
      shape,
      to,
      isStrict: true,
    })),
  ])
  const coloured = colouredShapes(found).flatMap(({ count, ...query }): Idea[] => {
    const id = `${query.colour} ${query.shape}`
    const plain: Idea = { kind: 'draws', id, ...query, ...(count > 1 && { count }) }
    if (query.shape === 'background') return [plain]
    const exactly = { ...plain, id: `exactly ${id}`, exactly: true, isStrict: true }
    const apart = { ...plain, id: `${id} apart`, apart: true, isStrict: true }
    return count > 1 && found.isStill ? [plain, exactly, apart] : [plain, exactly]
  })
  return [...general, ...coloured]
}

function ideasAboutWindow({
  last: {
    windows: [window],
  },
}: Survey): Idea[] {
  const sizes = window ? ['wide', 'tall', [window.width, window.height]] : []
  return sizes.map((size) => ({
    kind: 'draws',
    id: typeof size === 'string' ? `${size} window` : 'window size',
    shape: 'background',
    size,
    isStrict: true,
  }))
}

/** Of a still picture, which things lie wholly above or below which. */
function ideasAboutPlaces(found: Survey): Idea[] {
  const shown = found.isStill ? shownShapes(found.last) : []
  const shapes = colouredShapes(found).flatMap(({ shape, colour }) =>
    shape === 'background' ? [] : { shape, colour },
  )
  const texts = [...found.texts].map((text) => ({ shape: 'text' as const, text }))
  const things = [...shapes, ...texts.slice(0, 2)].flatMap((query) => {
    const boxes = shown.filter((one) => isShape(one, query)).map(({ box }) => box)
    const top = Math.min(...boxes.map(({ y, height }) => y - height / 2))
    return boxes.length > 0 ? { query, top, bottom: Math.max(...boxes.map(({ y }) => y)) } : []
  })
  return things
    .flatMap((one, at) =>
      things.slice(0, at).flatMap((other): Idea[] => {
        const place = one.bottom < other.top ? 'above' : other.bottom < one.top && 'below'
        const id = `${nounOf(one.query)} ${place}`
        return place
          ? [{ kind: 'draws', id, ...one.query, place, of: other.query, isStrict: true }]
          : []
      }),
    )
    .slice(0, MOST.places)
}

/** What the inputs have led to. Whatever holds all along is offered already. */
function ideasAboutEnd(found: Survey, { inputs }: Scenario): Idea[] {
  if (inputs.length === 0 || found.isStill) return []
  const shown = shownShapes(found.last)
  const isThere = (query: ShapeQuery): boolean => shown.some((one) => isShape(one, query))
  const texts = textsIn(found.last).map(({ shape }) => shape.text?.trim() ?? '')
  const [gone] = [...found.texts].filter((text) => !texts.includes(text))
  const strict = { atEnd: true, isStrict: true }
  return [
    ...endsOf(
      texts.filter((text) => found.texts.has(text)),
      MOST.inputs,
    ).map((text): Idea => ({ kind: 'says', id: `ends with ${text}`, text, ...strict })),
    ...(gone
      ? [{ kind: 'says', id: `${gone} gone`, text: gone, not: true, ...strict } as const]
      : []),
    ...colouredShapes(found).map(({ count: _count, ...query }): Idea => ({
      kind: 'draws',
      id: `${query.colour} ${query.shape} at end`,
      ...query,
      ...(!isThere(query) && { not: true }),
      ...strict,
    })),
  ]
}

/** Of inputs that are alike, the first is tried. */
function ideasAboutInputs({ inputs }: Scenario): Idea[] {
  const numbered = inputs.map((input, at) => ({ input, number: at + 1 }))
  const deliberate = numbered.filter(({ input }) => input.type !== 'move')
  const kinds = groupBy(deliberate.length > 0 ? deliberate : numbered.slice(-1), ({ input }) =>
    describeInput(input),
  )
  return endsOf([...kinds], MOST.inputs).flatMap(([described, [first]]): Idea[] => {
    const [id, input] = [described.replace(/^(a|the) | on(?= )/g, ''), first?.number]
    return [
      { kind: 'reacts', id, input, isKept: true },
      { kind: 'reacts', id: `ignores ${id}`, input, not: true },
    ]
  })
}

/** Of the checks that pass, these say nothing that the others do not. */
function isNeedless(check: CheckSpec, passed: readonly CheckSpec[]): boolean {
  if (check.kind !== 'moves' && check.kind !== 'stays-inside') return false
  const ways = passed.flatMap((one) =>
    one.kind === 'moves' && one.shape === check.shape && !one.not ? [one.direction] : [],
  )
  if (check.kind === 'stays-inside' || check.not) return ways.length === 0
  const axes = [
    ['sideways', 'left', 'right'],
    ['vertically', 'up', 'down'],
  ] as const
  return axes.some(([either, one, other]) =>
    ways.includes(one) && ways.includes(other)
      ? check.direction === one || check.direction === other
      : check.direction === either,
  )
}

/** The checks that the solution passes in this scenario. Their ids differ from those `taken`. */
export async function proposeChecks(
  solution: PlayableProgram,
  scenario: Scenario,
  taken: readonly string[],
): Promise<Proposal[]> {
  const run = new ScenarioRun(solution.frames, scenario)
  const found = await survey(run)
  const { end, waitingFor, tests, windows } = run.last
  const names = solution.sources.flatMap((code) => solution.language.namesDefinedIn?.(code) ?? [])
  const ideas: Idea[] = [
    { kind: 'runs', id: 'runs', isKept: true },
    { kind: 'ends', id: 'ends' },
    ...ideasAboutShapes(found),
    // To say that a click which ends the program is ignored would mislead.
    ...ideasAboutInputs(scenario).filter(
      ({ not, input }) => !(not && end && input === scenario.inputs.length),
    ),
    ...endsOf([...found.texts], MOST.texts).map((text): Idea => ({
      kind: 'says',
      id: `says ${text}`,
      text,
    })),
    ...[...new Set(names.filter((name) => !name.startsWith('_')))]
      .slice(0, MOST.names)
      .map((name): Idea => ({ kind: 'defines', id: name, name })),
    ...(tests.length > 0 ? [{ kind: 'own-tests', id: 'tests', isKept: true } as const] : []),
    ...ideasAboutWindow(found),
    ...ideasAboutPlaces(found),
    ...ideasAboutEnd(found, scenario),
  ]
  const ids = [...taken]
  const specOf = ({ isKept: _isKept, isStrict: _isStrict, id, ...idea }: Idea): CheckSpec => {
    ids.push(freshId(id, ids))
    return checkSpec.parse({ ...idea, id: ids.at(-1), scenario: scenario.name })
  }
  const file = { title: 'Proposals', scenarios: [scenario], checks: ideas.map(specOf) }
  const verdicts = await judge(file, solution)
  const passed = file.checks.filter((_check, at) => verdicts[at]?.verdict === 'pass')
  const proposals: Proposal[] = file.checks
    .map((check, at) => ({
      check,
      isKept: ideas[at]?.isKept === true,
      isStrict: ideas[at]?.isStrict,
    }))
    .filter(({ check }) => passed.includes(check) && !isNeedless(check, passed))
  // These compare with the solution itself, so they need no trial.
  const matching = (id: string, what: { output: true } | { picture: true }): Proposal => ({
    check: { kind: 'matches', id: freshId(id, ids), points: 1, scenario: scenario.name, ...what },
    isKept: false,
  })
  if ((end?.kind ?? 'done') !== 'done') return proposals
  if (found.hasOutput) proposals.push(matching('same output', { output: true }))
  if (windows.length > 0 && (end || waitingFor || !passed.some(({ kind }) => kind === 'moves')))
    proposals.push(matching('same picture', { picture: true }))
  return proposals
}
