import type { SampleSummary } from '../core/findings'
import type { Quantity } from '../core/quantities'
import { settingsOf } from '../core/settings'
import { sweepableNames, type Sweep } from '../core/sweep'
import type { Range, Span } from '../../domain/engine/fields'
import type { Params, ParamSet } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'

const MAX_SUGGESTED_STEPS = 30

/** The part of a slider's range that the other settings accept without adjusting the value. */
function playableSpan(set: ParamSet<Params>, settings: Params, name: string, range: Range): Span {
  const { useful, step } = range
  function isPlayable(value: number): boolean {
    try {
      return set.parse({ ...settings, [name]: value })[name] === value
    } catch {
      return false
    }
  }
  let { min, max } = useful
  while (min < max && !isPlayable(min)) min += step
  while (min < max && !isPlayable(max)) max -= step
  const present = Number(settings[name])
  return isPlayable(min) ? { min, max } : { min: present, max: present }
}

/** A parameter's useful range, in round steps. */
export function suggestSweep(simulation: Simulation, settings: Params, name: string): Sweep {
  const set = settingsOf(simulation)
  const range = set.fields[name]?.range
  const { min, max } = range ? playableSpan(set, settings, name, range) : { min: 0, max: 1 }
  const rough = Math.max((max - min) / MAX_SUGGESTED_STEPS, range?.step ?? 1)
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10)
  const from = Math.min(max, Number((Math.ceil(min / step) * step).toFixed(10)))
  return { name, from, to: max, step }
}

/** A sweep of the first numeric parameter, with the bot's before the simulation's. */
export function defaultSweep(simulation: Simulation): Sweep | undefined {
  const fields = { ...simulation.bot?.botParams.fields, ...simulation.params.fields }
  const [name] = sweepableNames(fields)
  return name === undefined
    ? undefined
    : suggestSweep(simulation, settingsOf(simulation).defaults, name)
}

/** The first win of the least likely numbered outcome that won at all, unless it was a favourite. */
export function upsetIn(
  quantities: readonly Quantity[],
  { estimates }: SampleSummary,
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
