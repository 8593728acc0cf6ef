import type { Cell } from '../../domain/csv'
import { InputError } from '../../domain/errors'
import { quoted } from '../../domain/words'
import { addedColumns, TRIAL_COLUMNS, trialColumns, type Column } from './columns'
import type { Pause } from './pause'
import { naturalOrder } from './summary'
import type { Trial } from './trial'

export const MAX_LEVELS = 60

/** One value of a factor. */
export type FactorLevel = string | number | boolean

/** Our own columns that are worth comparing by, the likeliest first. */
const FACTORS = new Map([
  ['planned_ms', { label: 'Display time', unit: ' ms' }],
  ['delay_ms', { label: 'Delay', unit: ' ms' }],
  ['group', { label: 'Group', unit: '' }],
  ['separation_px', { label: 'Separation', unit: ' px' }],
  ['angle_deg', { label: 'Angle', unit: '°' }],
  ['condition', { label: 'Condition', unit: '' }],
  ['block', { label: 'Block', unit: '' }],
  ['feedback', { label: 'Feedback', unit: '' }],
  ['device', { label: 'Device', unit: '' }],
  ['host', { label: 'Host', unit: '' }],
  ['refresh_hz', { label: 'Refresh rate', unit: ' Hz' }],
])
/** This many of them are listed before a study's own columns. */
const LEADING_FACTORS = 3

export const labelOf = (column: string): string => FACTORS.get(column)?.label ?? column

export function levelInWords(column: string, level: FactorLevel): string {
  if (typeof level === 'boolean') return level ? 'yes' : 'no'
  return `${level}${FACTORS.get(column)?.unit ?? ''}`
}

export const isLevel = (cell: Cell): cell is FactorLevel =>
  cell !== undefined && cell !== null && cell !== ''

export function inOrder(one: FactorLevel, other: FactorLevel): number {
  if (typeof one === 'number' && typeof other === 'number') return one - other
  return naturalOrder(String(one), String(other))
}

/** The levels of a column, in order. It stops as soon as the limit is exceeded. */
export function levelsIn(trials: readonly Trial[], [, , cell]: Column<Trial>): FactorLevel[] {
  const levels = new Set<FactorLevel>()
  for (const trial of trials) {
    const level = cell(trial)
    if (isLevel(level) && levels.add(level).size > MAX_LEVELS) break
  }
  return [...levels].toSorted(inOrder)
}

/** The factors, groups and answers that vary among these trials. */
export async function factorsIn(trials: readonly Trial[], pause: Pause): Promise<string[]> {
  const columns = trialColumns(trials).slice(0, TRIAL_COLUMNS.length)
  const ours = [...FACTORS.keys()].flatMap((factor) => columns.filter(([name]) => name === factor))
  const varying: string[] = []
  for (const column of ours.toSpliced(LEADING_FACTORS, 0, ...addedColumns(trials))) {
    await pause()
    const { length } = levelsIn(trials, column)
    if (length > 1 && length <= MAX_LEVELS) varying.push(column[0])
  }
  return varying
}

/** Any column of the trials, by its name or its label. A list's show_ms is exported as planned_ms. */
export function findColumn(trials: readonly Trial[], given: string): Column<Trial> {
  const wanted = given
    .trim()
    .toLowerCase()
    .replace(/^show_?ms$/, 'planned_ms')
  const columns = trialColumns(trials)
  const found =
    columns.find(([name]) => name === wanted) ??
    columns.find(([name]) => labelOf(name).toLowerCase() === wanted)
  if (found) return found
  const names = [...FACTORS.keys(), ...addedColumns(trials).map(([name]) => name)]
  throw new InputError(`There is no column ${quoted(given)}. Choose from: ${names.join(', ')}.`)
}
