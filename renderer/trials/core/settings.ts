import { findField, type Params, type ParamSet } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import type { TrialSetup } from './trial'

/** The parameters of a simulation and of its bot, as one set, adjusted so that every run ends. */
export function settingsOf(simulation: Simulation): ParamSet<Params> {
  const fields = { ...simulation.params.fields, ...simulation.bot?.botParams.fields }
  function parse(values: Readonly<Record<string, unknown>>): Params {
    const named = Object.entries(values).map(([name, value]) => [findField(fields, name)[0], value])
    const { params, botParams } = trialSetupOf(simulation, Object.fromEntries(named) as Params)
    return { ...params, ...botParams }
  }
  return { fields, defaults: parse({}), parse }
}

/** Checks the settings, and splits them between the simulation and its bot. */
export function trialSetupOf(simulation: Simulation, settings: Params): TrialSetup {
  const pick = (set: ParamSet<Params>): Params =>
    set.parse(Object.fromEntries(Object.entries(settings).filter(([name]) => name in set.fields)))
  const { bot } = simulation
  const given = pick(simulation.params)
  const params = simulation.finiteParams?.(given) ?? given
  return { simulation, params, botParams: bot ? pick(bot.botParams) : {} }
}
