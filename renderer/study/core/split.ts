import { InputError } from '../../domain/errors'
import { groupBy } from '../../domain/group'
import { counted } from '../../domain/words'
import type { Column } from './columns'
import { findColumn, isLevel, levelsIn, MAX_LEVELS, type FactorLevel } from './factors'
import { measuresOf, type MeasureValues, type Unit } from './measures'
import { mapWithPauses, noPause, type Pause } from './pause'
import { idsInOrder, isAnalysed } from './summary'
import type { Trial } from './trial'

export const MAX_DESIGN_CELLS = 240

export interface DesignFactor {
  readonly column: string
  readonly levels: readonly FactorLevel[]
  readonly isWithin: boolean
}

/** One level of each factor. */
export interface DesignCell {
  /** For each factor, the index of its level. */
  readonly at: readonly number[]
  readonly people: ReadonlyMap<string, { trials: number; measures: MeasureValues }>
}

/** Each participant's measures in each cell of one or two factors. */
export interface DesignSplit {
  readonly factors: readonly DesignFactor[]
  readonly unit: Unit
  /** The last factor changes fastest. There are none if they would exceed `MAX_DESIGN_CELLS`. */
  readonly cells: readonly DesignCell[]
  /** Everyone who has a trial that counts, even if it falls in no cell. */
  readonly participants: readonly string[]
  /** Messages about the trials that were left out. */
  readonly notes: readonly string[]
}

/** The rule of `contrastOf`, for any number of levels: a few people do not change the design. */
function variesWithin(trials: readonly Trial[], [, , cell]: Column<Trial>): boolean {
  /** Each participant's only level, or null if they have several. */
  const only = new Map<string, FactorLevel | null>()
  for (const trial of trials) {
    const level = cell(trial)
    if (!isLevel(level)) continue
    const isSame = !only.has(trial.participant) || only.get(trial.participant) === level
    only.set(trial.participant, isSame ? level : null)
  }
  const people = groupBy([...only.values()], (level) => level)
  const [, secondLargest = 1] = [...people]
    .flatMap(([level, { length }]) => (level === null ? [] : length))
    .toSorted((a, b) => b - a)
  return (people.get(null)?.length ?? 0) >= secondLargest
}

export async function splitIntoCells(
  all: readonly Trial[],
  given: readonly string[],
  unit: Unit,
  pause: Pause = noPause,
): Promise<DesignSplit> {
  const columns = given.map((name) => findColumn(all, name))
  if (new Set(columns.map(([name]) => name)).size < columns.length)
    throw new InputError('Choose two different columns.')
  await pause()
  const counting = all.filter(isAnalysed)
  const kept = unit === 'px' ? counting : counting.filter(({ mmPerPx }) => mmPerPx !== null)
  const factors = columns.map((column) => {
    const levels = levelsIn(kept, column)
    if (levels.length > MAX_LEVELS)
      throw new InputError(`${column[0]} has more than the limit of ${MAX_LEVELS} levels.`)
    return { column: column[0], levels, isWithin: variesWithin(kept, column) }
  })
  let parts = [{ at: [] as number[], trials: kept }]
  for (const [index, [, , cell]] of columns.entries()) {
    await pause()
    parts = parts.flatMap(({ at, trials }) => {
      const groups = groupBy(trials, cell)
      return (factors[index]?.levels ?? []).map((level, next) => ({
        at: [...at, next],
        trials: groups.get(level) ?? [],
      }))
    })
  }
  const cells = await mapWithPauses(
    parts.length > MAX_DESIGN_CELLS ? [] : parts,
    async ({ at, trials }) => {
      const people = await mapWithPauses(
        groupBy(trials, ({ participant }) => participant),
        ([id, own]) => [id, { trials: own.length, measures: measuresOf(own, unit) }] as const,
        pause,
      )
      return { at, people: new Map(people) }
    },
    pause,
  )
  const leftOutNote = (count: number, why: string): string[] =>
    count === 0 ? [] : [`Left out: ${counted(count, 'trial')} ${why}.`]
  const notes = [
    ...leftOutNote(counting.length - kept.length, 'without a calibration'),
    ...leftOutNote(
      kept.length - parts.reduce((sum, { trials }) => sum + trials.length, 0),
      `with nothing under ${factors.map(({ column }) => column).join(' or ')}`,
    ),
  ]
  return { factors, unit, cells, participants: idsInOrder(counting), notes }
}

export function withoutParticipants(split: DesignSplit, ids: readonly string[]): DesignSplit {
  const unwanted = new Set(ids)
  const cells = split.cells.map(({ at, people }) => ({
    at,
    people: new Map([...people].filter(([id]) => !unwanted.has(id))),
  }))
  return { ...split, cells }
}
