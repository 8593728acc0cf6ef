import { csvLines, type Cell } from '../csv'
import { paramCells, type Params } from '../engine/params'
import type { Row, Simulation } from '../engine/simulation'
import type { Batch } from './batch'
import { quantitiesOf } from './quantities'
import { botOf, settingsOf } from './settings'
import type { Findings } from './findings'

/** The parameters. Where a scripted player stood in for a person, its habits and the mark too. */
function settingCells(simulation: Simulation, settings: Params): Record<string, Cell> {
  const cells = paramCells(settingsOf(simulation), settings)
  return botOf(simulation) ? { ...cells, simulated: true } : cells
}

export function rowsHeader(simulation: Simulation): string {
  const settings = Object.keys(settingCells(simulation, settingsOf(simulation).defaults))
  return csvLines([['trial', 'seed', ...settings, ...Object.keys(simulation.columns)]])
}

/** Makes the line for each trial. The settings and each text are quoted once, and numbers need no quoting. */
export function rowWriter(
  simulation: Simulation,
  settings: Params,
): (trial: number, seed: number, results: readonly (Row[string] | undefined)[]) => string {
  const joined = (cells: Cell[]): string => csvLines([cells]).slice(0, -'\r\n'.length)
  const same = joined(Object.values(settingCells(simulation, settings)))
  const texts = new Map<string, string>()
  function cellOf(value: Row[string] = ''): string | number {
    if (typeof value === 'number') return value
    const quoted = texts.get(value) ?? joined([value])
    texts.set(value, quoted)
    return quoted
  }
  return (trial, seed, results) => `${trial},${seed},${same},${results.map(cellOf).join()}\r\n`
}

/** The sums are good to 15 digits, and the rest is rounding. */
export function tidy(value: number | undefined): number | undefined {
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
    const same = [...Object.values(settingCells(simulation, settings)), seed, trials, capped]
    return quantitiesOf(simulation, settings).map(({ column, outcome, exact }, at) => {
      const { mean, low, high, deviation, least, most } = estimates[at] ?? {}
      const spread =
        outcome === undefined ? [tidy(deviation), least?.value, most?.value] : SPREAD.map(() => '')
      return [...same, column, outcome, ...[mean, low, high, exact].map(tidy), ...spread]
    })
  })
  return csvLines([[...header, ...COUNTS, ...QUANTITY, ...SPREAD], ...lines])
}
