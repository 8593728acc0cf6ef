// Decides which design the data have and who fits it, and tests each of its effects.
import { groupBy } from '../../domain/group'
import { counted } from '../../domain/words'
import { fTestOf, type FTest } from './f-test'
import { labelOf, levelInWords } from './factors'
import type { Measure } from './measures'
import { MAX_DESIGN_CELLS, type DesignCell, type DesignFactor, type DesignSplit } from './split'
import { idsInWords } from './warnings'

export interface AnovaEffect {
  /** One column, or both for the interaction. */
  readonly columns: readonly string[]
  readonly test: FTest | undefined
}

export interface Anova {
  readonly factors: readonly DesignFactor[]
  readonly effects: readonly AnovaEffect[]
  /** How many participants fit the design, and who does not. */
  readonly count: number
  readonly leftOut: readonly string[]
  /** Messages that name those people. */
  readonly notes: readonly string[]
  /** Why an effect has no test. */
  readonly problem: string | undefined
}

/** Such as "display time 200 ms and group A". It names only the factors that `isNamed` accepts. */
function cellInWords(
  factors: readonly DesignFactor[],
  { at }: DesignCell,
  isNamed: (factor: DesignFactor) => boolean,
): string {
  return factors
    .flatMap((factor, index) => {
      const level = levelInWords(factor.column, factor.levels[at[index] ?? 0] ?? '')
      return isNamed(factor) ? `${labelOf(factor.column).toLowerCase()} ${level}` : []
    })
    .join(' and ')
}

function problemWithLevels({ factors, cells }: DesignSplit): string | undefined {
  const short = factors.find(({ levels }) => levels.length < 2)
  if (short)
    return `${labelOf(short.column)} has ${counted(short.levels.length, 'level')} in the trials that count, and a test needs at least two.`
  if (cells.length > 0) return undefined
  return `These factors have more than the limit of ${MAX_DESIGN_CELLS} combinations of levels.`
}

/** The cells that each group of participants should have. A within design has one group. */
function cellsByGroup({ factors, cells }: DesignSplit): DesignCell[][] {
  const keyOf = ({ at }: DesignCell): string => at.filter((_, i) => !factors[i]?.isWithin).join()
  return [...groupBy(cells, keyOf).values()]
}

export function anovaOf(split: DesignSplit, measure: Measure): Anova {
  const { factors } = split
  const names = factors.map(({ column }) => column)
  const terms = [...names.map((name) => [name]), ...(names.length > 1 ? [names] : [])]
  const untested = (problem: string): Anova => {
    const effects = terms.map((columns) => ({ columns, test: undefined }))
    return { factors, effects, count: 0, leftOut: [], notes: [], problem }
  }
  const tooFewLevels = problemWithLevels(split)
  if (tooFewLevels) return untested(tooFewLevels)
  const empty = split.cells.find(({ people }) => people.size === 0)
  if (empty)
    return untested(
      `No trial that counts has ${cellInWords(factors, empty, () => true)}. A test needs every combination of the two factors.`,
    )

  const groups = cellsByGroup(split).map((cells) => ({ cells, people: [] as number[][] }))
  const [incomplete, inSeveral]: [string[], string[]] = [[], []]
  for (const id of split.participants) {
    const [own, ...others] = groups.filter(({ cells }) => cells.some((one) => one.people.has(id)))
    const values = own?.cells.flatMap(({ people }) => people.get(id)?.measures[measure] ?? []) ?? []
    if (others.length > 0) inSeveral.push(id)
    else if (values.length === own?.cells.length) own.people.push(values)
    else incomplete.push(id)
  }
  const named = (ids: string[], why: string): string[] =>
    ids.length === 0 ? [] : [`Left out of the ANOVA, ${why}: ${idsInWords(ids)}.`]
  const leftOut = [...incomplete, ...inSeveral]
  const count = split.participants.length - leftOut.length
  const notes = [
    ...named(incomplete, 'with an empty cell'),
    ...named(inSeveral, 'with several levels of a factor that varies between participants'),
  ]
  const sample = { count, leftOut, notes }

  const vacant = groups.find(({ people }) => people.length === 0)?.cells[0]
  if (vacant) {
    const group = cellInWords(factors, vacant, ({ isWithin }) => !isWithin)
    const hint =
      measure === 'variable_error_px' ? ' Variable error needs two trials in a cell.' : ''
    const who = group ? `No participant with ${group}` : 'No participant'
    return { ...untested(`${who} has a value in every cell.${hint}`), ...sample }
  }
  if (count === groups.length) {
    const where = groups.length > 1 ? ' in one of the groups' : ''
    return { ...untested(`A test needs at least two participants${where}.`), ...sample }
  }
  const effects = terms.map((columns) => ({
    columns,
    test: fTestOf(
      factors.map(({ column, levels, isWithin }) => ({
        levels: levels.length,
        isWithin,
        isInEffect: columns.includes(column),
      })),
      groups.map(({ people }) => people),
    ),
  }))
  const problem = effects.every(({ test }) => test)
    ? undefined
    : 'An effect cannot be tested when it is exactly the same for every participant.'
  return { factors, effects, ...sample, problem }
}
