// Each reader takes a trimmed cell, and throws an InputError that says what to change.
import { numberFromText } from '../../domain/engine/fields'
import { InputError } from '../../domain/errors'
import { quoted } from '../../domain/words'
import { MAX_TIME_MS } from './settings'
import { SCENE } from '../../simulations/midpoint/task'

/** As PsychoPy writes a position. */
export const PAIR = /^[[(]\s*[-+−]?[\d.]+\s*[,; ]\s*[-+−]?[\d.]+\s*[\])]$/

export const PAIR_ADVICE =
  'Give each number a column of its own: x1, y1, x2 and y2, in pixels from the top left.'

export const ORIGIN_ADVICE = `Positions count from the top left corner, with y downward. If yours count from the centre, as in PsychoPy, use ${SCENE.width / 2} + x and ${SCENE.height / 2} − y.`

/** In a file with commas between its cells, 1,200 may be a place on a wide screen. */
export function coordinateIn(cell: string, hasCommas: boolean): number {
  if (cell === '') throw new InputError('It is empty.')
  if (PAIR.test(cell)) throw new InputError(`${quoted(cell)} is a pair. ${PAIR_ADVICE}`)
  const text = cell.replace(/\s*px$/i, '')
  const value = numberFromText(
    hasCommas && /^[1-3],\d{3}$/.test(text) ? text : text.replace(',', '.'),
  )
  if (Number.isNaN(value)) throw new InputError(`${quoted(cell)} is not a number.`)
  return value
}

export function checkInScene(value: number, max: number): void {
  if (value >= 0 && value <= max) return
  const advice = value < 0 ? ` ${ORIGIN_ADVICE}` : ''
  throw new InputError(`${value} is outside the scene, which runs from 0 to ${max}.${advice}`)
}

export function millisecondsIn(cell: string, allowsZero: boolean, min: number): number | undefined {
  if (cell === '') return undefined
  // 1,500 is the same time whether it is thousands of milliseconds or seconds with a decimal comma.
  const text = cell.replace(/\s*ms$/i, '').replace(/^([1-9]|[12]\d|30)[.,'’\s](\d{3})$/, '$1$2')
  const seconds = /^(.*?)\s*s$/i.exec(text)?.[1]
  const ms = seconds
    ? Math.round(numberFromText(seconds.replace(',', '.')) * 1000)
    : numberFromText(text.replace(',', '.'))
  if (Number.isInteger(ms) && ms <= MAX_TIME_MS && (ms >= min || (allowsZero && ms === 0)))
    return ms
  throw new InputError(
    `${quoted(cell)} is not ${allowsZero ? '0 or ' : ''}a whole number from ${min} to ${MAX_TIME_MS}. Times are in milliseconds: 0.5 s is 500.`,
  )
}

export function textIn(cell: string, longest: number): string {
  if (cell.length > longest) throw new InputError(`It is longer than ${longest} characters.`)
  // Our own CSV files guard a formula with an apostrophe.
  const text = cell.replace(/^'(?=[=+\-@])/, '')
  // Names that look the same must be one level.
  return text.replace(/\p{Zs}/gu, ' ').normalize()
}

/** A column's cells as numbers, if all are plain numbers and nothing is lost by it, as 007 would be. */
export function typedCells(cells: readonly string[], hasCommas: boolean): (string | number)[] {
  const isPlain = (cell: string): boolean =>
    /^-?(0|[1-9]\d{0,11})([.,]\d{1,6})?$/.test(cell) &&
    !(hasCommas && /^-?[1-9]\d{0,2},\d{3}$/.test(cell))
  if (!cells.every((cell) => cell === '' || isPlain(cell))) return [...cells]
  const numbers = cells.map((cell) => (cell === '' ? '' : Number(cell.replace(',', '.'))))
  return new Set(numbers).size === new Set(cells).size ? numbers : [...cells]
}
