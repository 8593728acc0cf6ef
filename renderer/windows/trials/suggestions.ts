import type { Standing } from '../../domain/batch/findings'
import type { Quantity } from '../../domain/batch/quantities'
import { settingsOf } from '../../domain/batch/settings'
import { sweepableNames, type Sweep } from '../../domain/batch/sweep'
import type { Simulation } from '../../domain/engine/simulation'

const MOST_SUGGESTED_STEPS = 30

/** A parameter's whole range, in round steps. */
export function sweepOf(simulation: Simulation, name: string): Sweep {
  const { min = 0, max = 1, step: finest = 1 } = settingsOf(simulation).fields[name]?.range ?? {}
  const rough = Math.max((max - min) / MOST_SUGGESTED_STEPS, finest)
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10)
  return { name, from: Number((Math.ceil(min / step) * step).toFixed(10)), to: max, step }
}

/** The bot's first habit, or else the first parameter that is a number. */
export function firstSweep(simulation: Simulation): Sweep | undefined {
  const fields = { ...simulation.bot?.habits.fields, ...simulation.params.fields }
  const [name] = sweepableNames(fields)
  return name === undefined ? undefined : sweepOf(simulation, name)
}

/** The first win of the least likely numbered outcome that won at all, unless it was a favourite. */
export function upsetIn(
  quantities: readonly Quantity[],
  { estimates }: Standing,
): number | undefined {
  const contenders = quantities.flatMap(({ outcome, exact = 0 }, at) =>
    typeof outcome === 'number' ? [{ exact, best: estimates[at]?.most }] : [],
  )
  // Equal chances may differ in the last digit.
  const favourite = Math.max(...contenders.map(({ exact }) => exact)) - 1e-9
  return contenders
    .toSorted((a, b) => a.exact - b.exact)
    .find(({ exact, best }) => exact < favourite && best?.value === 1)?.best?.trial
}
