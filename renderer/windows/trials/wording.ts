import type { Batch } from '../../domain/batch/batch'
import type { Quantity } from '../../domain/batch/quantities'
import { settingsOf } from '../../domain/batch/settings'
import { paramCells } from '../../domain/engine/params'
import { counted, percent } from '../../domain/words'

export function amount({ outcome }: Quantity, value: number | undefined): string {
  if (value === undefined) return '–'
  if (outcome !== undefined) return percent(value)
  return value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })
}

/** What an exported plot says of where it came from. */
export function provenance(
  { simulation, points }: Pick<Batch, 'simulation' | 'points'>,
  played?: { readonly seed: number; readonly trials: number; readonly capped: number },
): string[] {
  const [first = {}, last = {}] = [points[0], points.at(-1)].map((point) =>
    paramCells(settingsOf(simulation), point ?? {}),
  )
  const fixed = Object.entries(first).filter(
    ([name, value]) => value !== '' && value === last[name],
  )
  return [
    simulation.title,
    ...(played ? [`seed ${played.seed}`, counted(played.trials, 'trial')] : []),
    ...(played?.capped
      ? [`${played.capped.toLocaleString('en')} of them stopped at the cap and left out`]
      : []),
    ...(simulation.bot ? ['simulated player'] : []),
    ...fixed.map(([name, value]) => `${name}=${value}`),
  ]
}
