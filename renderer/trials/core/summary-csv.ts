import { csvLines } from '../../domain/csv'
import type { Batch } from './batch'
import type { Findings } from './findings'
import { quantitiesOf } from './quantities'
import { settingCells } from './rows-csv'

/** Keeps 15 significant digits. Any further ones are rounding errors. */
export function roundedForCsv(value: number | undefined): number | undefined {
  return value && Number(value.toPrecision(15))
}

const COUNTS = ['batch_seed', 'trials', 'capped']
const QUANTITY = ['column', 'outcome', 'estimate', 'ci95_low', 'ci95_high', 'exact']
const SPREAD = ['sd', 'min', 'max']

/** One line for each quantity at each point. */
export function summaryCsv({ simulation, points, seed }: Batch, findings: Findings): string {
  const header = Object.keys(settingCells(simulation, points[0] ?? {}))
  const lines = findings.points.flatMap(({ trials, capped, estimates }, point) => {
    const settings = points[point] ?? {}
    const sharedCells = [...Object.values(settingCells(simulation, settings)), seed, trials, capped]
    return quantitiesOf(simulation, settings).map(({ column, outcome, exact }, at) => {
      const { mean, low, high, deviation, least, most } = estimates[at] ?? {}
      const spread =
        outcome === undefined
          ? [roundedForCsv(deviation), least?.value, most?.value]
          : SPREAD.map(() => '')
      return [
        ...sharedCells,
        column,
        outcome,
        ...[mean, low, high, exact].map(roundedForCsv),
        ...spread,
      ]
    })
  })
  return csvLines([[...header, ...COUNTS, ...QUANTITY, ...SPREAD], ...lines])
}
