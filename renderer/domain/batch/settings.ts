import { findField, type Params, type ParamSet } from '../engine/params'
import type { Simulation } from '../engine/simulation'
import type { TrialSetup } from './trial'

/** A simulation's parameters and its bot's habits, as one set. Endless runs get their ending. */
export function settingsOf(simulation: Simulation): ParamSet<Params> {
  const fields = { ...simulation.params.fields, ...simulation.bot?.habits.fields }
  function parse(values: Readonly<Record<string, unknown>>): Params {
    const named = Object.entries(values).map(([name, value]) => [findField(fields, name)[0], value])
    const { params, habits } = trialSetupOf(simulation, Object.fromEntries(named) as Params)
    return { ...params, ...habits }
  }
  return { fields, defaults: parse({}), parse }
}

/** Checks the settings, and deals them out to the simulation and to its bot. */
export function trialSetupOf(simulation: Simulation, settings: Params): TrialSetup {
  const share = (set: ParamSet<Params>): Params =>
    set.parse(Object.fromEntries(Object.entries(settings).filter(([name]) => name in set.fields)))
  const { bot } = simulation
  const given = share(simulation.params)
  const params = simulation.ending?.(given) ?? given
  return { simulation, params, habits: bot ? share(bot.habits) : {} }
}
