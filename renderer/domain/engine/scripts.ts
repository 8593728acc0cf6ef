import type { Params } from './params'
import { Run, type Script } from './run'
import { RUN_LIMITS } from './run-file'
import type { Simulation } from './simulation'

/** Whether anything has been played. If not, the script holds only parameters and a seed. */
export function isPlayed({ length, inputs }: Script): boolean {
  return length > 0 || inputs.length > 0
}

/** Whether a script holds all of an earlier one, and perhaps more. */
export function continues(script: Script, earlier: Script): boolean {
  const startOf = ({ params, seed, inputs }: Script): string =>
    JSON.stringify([params, seed, inputs.slice(0, earlier.inputs.length)])
  return script.length >= earlier.length && startOf(script) === startOf(earlier)
}

/** As much of a script, up to a tick, as fits in a run file. */
export function fittingPart(script: Script, tick: number): Script {
  const firstTooMany = script.inputs[RUN_LIMITS.inputs]?.tick ?? Infinity
  const length = Math.max(0, Math.min(tick, RUN_LIMITS.ticks, firstTooMany - 1))
  return { ...script, length, inputs: script.inputs.filter((input) => input.tick <= length) }
}

/** Other parameters may end a run sooner, so this cuts it off where nothing more would happen. */
export function withoutIdleEnd<P extends Params, World>(
  simulation: Simulation<P, World>,
  script: Script<P>,
): Run<P, World> {
  const length = Math.min(script.length, (script.inputs.at(-1)?.tick ?? -1) + 1)
  const run = new Run(simulation, { ...script, length })
  run.seek(length)
  while (run.length < script.length && !run.isWaiting) run.step()
  return run
}
