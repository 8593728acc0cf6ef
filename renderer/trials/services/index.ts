import * as z from 'zod'
import { trialSeed } from '../../domain/engine/seeds'
import { settingsOf, trialSetupOf } from '../core/settings'
import { playTrial } from '../core/trial'
import { MAX_SEED } from '../../domain/engine/random'
import { findSimulation } from '../../simulations'
import { handler } from '../../services/handler'
import type { Host } from '../../services/host'
import { routeFor } from '../../services/routes'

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
      host.open({ page: 'trials' }).send('trialsChosen', selection)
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
        host.open(routeFor({ simulation, script: marked }, name))
      },
    ),
  }
}
