import * as z from 'zod'
import { trialSeed } from '../domain/batch/seeds'
import { settingsOf, trialSetupOf } from '../domain/batch/settings'
import { playTrial } from '../domain/batch/trial'
import { MAX_SEED } from '../domain/engine/random'
import { findSimulation } from '../simulations'
import { handler } from './handler'
import type { Host } from './host'
import { subjectFor } from './subjects'

const simulationId = z.string().max(100)
/** The simulation's own declaration checks the values. */
const values = z.record(z.string(), z.unknown())

export default function handlers(host: Host) {
  return {
    /** Shows the Trials window, on these parameters if there are any. */
    open: handler(z.object({ simulation: simulationId, params: values }).optional(), (request) => {
      if (!request) return void host.open({ page: 'trials' })
      const { id, params } = findSimulation(request.simulation)
      const selection = { simulation: id, params: params.parse(request.params) }
      host.open({ page: 'trials' }).send('trialsSubject', selection)
    }),
    openTrial: handler(
      z.object({
        simulation: simulationId,
        settings: values,
        trial: z.int().min(1),
        batchSeed: z.int().min(0).max(MAX_SEED),
      }),
      ({ simulation: id, settings, trial, batchSeed }) => {
        const simulation = findSimulation(id)
        const setup = trialSetupOf(simulation, settingsOf(simulation).parse(settings))
        const { script } = playTrial(setup, trialSeed(batchSeed, trial))
        const marked = { ...script, ...(simulation.bot && { simulated: true as const }) }
        const name = `Trial ${trial.toLocaleString('en')} of seed ${batchSeed}`
        host.open(subjectFor({ simulation, script: marked }, name))
      },
    ),
  }
}
