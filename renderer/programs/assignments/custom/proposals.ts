// Guesses which checks a teacher may want, from what a solution shows and prints.
import { groupBy } from '../../../domain/group'
import { namesOfColour } from '../../core/colour-names'
import { hashOfScene } from '../../core/frame-looks'
import type { Scenario } from '../../core/scenario'
import { describeInput } from '../../core/scenario-inputs'
import { ScenarioRun } from '../../core/ScenarioRun'
import { nounOf, type ShapeName, type ShapeQuery } from '../../core/shape-query'
import type { VisibleShape } from '../../core/visible-shapes'
import { shownShapes } from './drawing'
import { checkAssignment, type CheckSpec } from './file'
import { freshId } from './ids'
import { judge, type PlayableProgram } from './judge'
import { textsIn, withoutEchoes } from './words'

/** How many of each kind of check are offered. */
const MOST = { shapes: 5, colours: 8, texts: 12, names: 8, inputs: 6 }
const MAX_TEXT = 80
/** Every change of the first so many is looked at, and then fewer. */
const EAGER_LOOKS = 20

export interface Proposal {
  readonly check: CheckSpec
  /** Nearly any task would ask for it. The others depend on the task's own words. */
  readonly isKept: boolean
}

/** A check without what all of one play's checks share. */
type Idea = Record<string, unknown> & { kind: CheckSpec['kind']; id: string; isKept?: boolean }

export function queryFor({ kind, colour }: VisibleShape): ShapeQuery | undefined {
  const [name] = colour ? namesOfColour(colour) : []
  return kind === 'entry' ? undefined : { shape: kind, ...(name && { colour: name }) }
}

interface Survey {
  /** By its noun, with the most that were seen at once. */
  readonly shapes: Map<string, ShapeQuery & { count: number }>
  readonly texts: Set<string>
  hasOutput: boolean
}

async function survey(run: ScenarioRun): Promise<Survey> {
  const found: Survey = { shapes: new Map(), texts: new Set(), hasOutput: false }
  const printedIn = withoutEchoes(() => run.script)
  let [scene, changes] = [0, 0]
  for await (const frame of run.frames()) {
    const lines = printedIn(frame).split('\n')
    found.hasOutput ||= lines.some((line) => line.trim())
    for (const text of [...lines, ...textsIn(frame).map(({ shape }) => shape.text ?? '')])
      if (text.trim() && text.length <= MAX_TEXT && found.texts.size < 10_000)
        found.texts.add(text.trim())
    if (hashOfScene(frame) === scene) continue
    scene = hashOfScene(frame)
    if (++changes > EAGER_LOOKS && changes % EAGER_LOOKS > 0 && !frame.waitingFor) continue
    const queries = shownShapes(frame).flatMap((one) => {
      const query = one.kind !== 'text' && queryFor(one)
      const canBeHollow = /circle|oval|angle|polygon/.test(one.kind)
      return query ? { ...query, ...(canBeHollow && one.isFilled && { filled: true }) } : []
    })
    for (const [noun, [query, ...others]] of groupBy(queries, nounOf))
      if (query && others.length >= (found.shapes.get(noun)?.count ?? 0))
        found.shapes.set(noun, { ...query, count: others.length + 1 })
  }
  return found
}

/** The first and the last, since the middle of a long list is often a count. */
function endsOf<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_item, at) => at < most / 2 || at >= items.length - most / 2)
}

function ideasAboutShapes({ shapes }: Survey): Idea[] {
  const all = [...shapes.values()]
  const kinds = new Set<ShapeName>(all.map(({ shape }) => shape))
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
  ])
  const coloured = all
    .filter(({ shape, colour }) => colour && (shape !== 'background' || colour !== 'white'))
    // An outline is black unless a program chooses otherwise.
    .filter(({ colour, filled }) => filled === true || colour !== 'black')
    .slice(0, MOST.colours)
    .map(({ count, ...query }): Idea => ({
      kind: 'draws',
      id: `${query.colour} ${query.shape}`,
      ...query,
      ...(count > 1 && { count }),
    }))
  return [...general, ...coloured]
}

/** Of inputs that are alike, the first is tried. */
function ideasAboutInputs({ inputs }: Scenario): Idea[] {
  const numbered = inputs.map((input, at) => ({ input, number: at + 1 }))
  const deliberate = numbered.filter(({ input }) => input.type !== 'move')
  const kinds = groupBy(deliberate.length > 0 ? deliberate : numbered.slice(-1), ({ input }) =>
    describeInput(input),
  )
  return endsOf([...kinds.values()], MOST.inputs).flatMap(([first]): Idea[] =>
    first
      ? [{ kind: 'reacts', id: `reacts ${first.number}`, input: first.number, isKept: true }]
      : [],
  )
}

/** Of the checks that pass, these say nothing that the others do not. */
function isNeedless(check: CheckSpec, passed: readonly CheckSpec[]): boolean {
  if (check.kind !== 'moves' && check.kind !== 'stays-inside') return false
  const ways = passed.flatMap((one) =>
    one.kind === 'moves' && one.shape === check.shape ? [one.direction] : [],
  )
  if (check.kind === 'stays-inside') return ways.length === 0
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
    ...ideasAboutInputs(scenario),
    ...endsOf([...found.texts], MOST.texts).map((text): Idea => ({
      kind: 'says',
      id: `says ${text}`,
      text,
    })),
    ...[...new Set(names.filter((name) => !name.startsWith('_')))]
      .slice(0, MOST.names)
      .map((name): Idea => ({ kind: 'defines', id: name, name })),
    ...(tests.length > 0 ? [{ kind: 'own-tests', id: 'tests', isKept: true } as const] : []),
  ]
  const ids = [...taken]
  const specOf = ({ isKept: _isKept, id, ...idea }: Idea): object => {
    ids.push(freshId(id, ids))
    return { ...idea, id: ids.at(-1), scenario: scenario.name }
  }
  const file = checkAssignment({
    title: 'Proposals',
    scenarios: [scenario],
    checks: ideas.map(specOf),
  })
  const verdicts = await judge(file, solution)
  const passed = file.checks.filter((_check, at) => verdicts[at]?.verdict === 'pass')
  const proposals = file.checks
    .map((check, at) => ({ check, isKept: ideas[at]?.isKept === true }))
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
