import { isTrial } from '../../renderer/study/core/entries'
import { simulatedSession } from './simulated'

const TRIAL = simulatedSession('sim', 1).find((one) => isTrial(one) && one.flaws.length === 0)

/** A simulated trial for each row, at levels `a` and `b` of two list columns, that misses by `y` px in x. */
export function trialsFrom(rows) {
  return rows.map(({ id, a, b = '', y }) => ({
    ...TRIAL,
    participant: id,
    practice: false,
    cells: { a, b },
    a: { x: -100, y: 0 },
    b: { x: 100, y: 0 },
    click: { x: y, y: 0 },
  }))
}
