// Shows a trial list as it was read, and warns about its trials.
import { distance, type Point } from '../../domain/geometry'
import { counted } from '../../domain/words'
import type { Column } from './columns'
import { dotsOf } from './generator'
import { COORDINATES } from './list-header'
import { extraListColumns, type ListedTrial } from './study'
import { DOT_RADIUS, SCENE } from '../../simulations/midpoint/task'

const MAX_NAMED = 10

export function listColumns(trials: readonly ListedTrial[]): Column<ListedTrial>[] {
  const column = (name: string, cell: Column<ListedTrial>[2]): Column<ListedTrial> => [
    name,
    '',
    cell,
  ]
  const optional = [
    column('show_ms', (trial) => trial.showMs),
    column('delay_ms', (trial) => trial.delayMs),
    column('block', (trial) => trial.block),
  ]
  return [
    ...[...COORDINATES, 'condition' as const].map((name) => column(name, (trial) => trial[name])),
    ...optional.filter(([, , cell]) => trials.some((trial) => cell(trial) !== undefined)),
    ...extraListColumns(trials).map((name) => column(name, (trial) => trial.cells?.[name])),
  ]
}

const isCut = ({ x, y }: Point): boolean =>
  Math.min(x, y, SCENE.width - x, SCENE.height - y) < DOT_RADIUS

/** The trials that can be run, and would not look as meant. */
export function listWarnings(trials: readonly ListedTrial[]): string[] {
  function warnAbout(what: string, test: (a: Point, b: Point) => boolean): string[] {
    const found = trials.flatMap((trial, at) =>
      test(dotsOf(trial).a, dotsOf(trial).b) ? at + 1 : [],
    )
    const named = found.slice(0, MAX_NAMED).join(', ') + (found.length > MAX_NAMED ? ', …' : '')
    return found.length === 0
      ? []
      : [`In ${counted(found.length, 'trial')} (number ${named}), ${what}.`]
  }
  return [
    ...warnAbout(
      `the dots overlap: they are under ${2 * DOT_RADIUS} px apart`,
      (a, b) => distance(a, b) < 2 * DOT_RADIUS,
    ),
    ...warnAbout(
      `a dot is cut by the edge: it is under ${DOT_RADIUS} px from it`,
      (a, b) => isCut(a) || isCut(b),
    ),
  ]
}
