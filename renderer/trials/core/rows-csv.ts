import { csvLines, type Cell } from '../../domain/csv'
import { paramCells, type Params } from '../../domain/engine/params'
import type { Row, Simulation } from '../../domain/engine/simulation'
import { settingsOf } from './settings'

/** The parameters. With a scripted player, also its parameters and the `simulated` column. */
export function settingCells(simulation: Simulation, settings: Params): Record<string, Cell> {
  const cells = paramCells(settingsOf(simulation), settings)
  return simulation.bot ? { ...cells, simulated: true } : cells
}

export function rowsHeader(simulation: Simulation): string {
  const settings = Object.keys(settingCells(simulation, settingsOf(simulation).defaults))
  return csvLines([['trial', 'seed', ...settings, ...Object.keys(simulation.columns)]])
}

/** Formats each trial's line. For speed, the settings and each distinct text are quoted only once. */
export function rowWriter(
  simulation: Simulation,
  settings: Params,
): (trial: number, seed: number, result: Row | undefined) => string {
  const joined = (cells: Cell[]): string => csvLines([cells]).slice(0, -'\r\n'.length)
  const settingsText = joined(Object.values(settingCells(simulation, settings)))
  const columns = Object.keys(simulation.columns)
  const texts = new Map<string, string>()
  function cellOf(value: Row[string] = ''): string | number {
    if (typeof value === 'number') return value
    if (!texts.has(value)) texts.set(value, joined([value]))
    return texts.get(value) as string
  }
  return (trial, seed, result) => {
    let line = `${trial},${seed},${settingsText}`
    for (const column of columns) line += `,${cellOf(result?.[column])}`
    return `${line}\r\n`
  }
}
