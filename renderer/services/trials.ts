import * as z from 'zod'
import { trialSeed } from '../domain/batch/seeds'
import { settingsOf, trialSetupOf } from '../domain/batch/settings'
import { playTrial } from '../domain/batch/trial'
import { MAX_SEED } from '../domain/engine/random'
import { findSimulation } from '../simulations'
import { saveAs } from './files'
import { handler } from './handler'
import type { Host } from './host'
import { subjectFor } from './subjects'

const MOST_BYTES = 50_000_000

const simulationId = z.string().max(100)
/** The simulation's own declaration checks the values. */
const values = z.record(z.string(), z.unknown())
/** A suggestion for the save dialog, without the extension. */
const suggestedName = z.string().max(100)

export default function handlers(host: Host) {
  return {
    /** Shows the Trials window, on these parameters if there are any. */
    open: handler(z.object({ simulation: simulationId, params: values }).optional(), (asked) => {
      if (!asked) return void host.open({ page: 'trials' })
      const { id, params } = findSimulation(asked.simulation)
      const subject = { simulation: id, params: params.parse(asked.params) }
      host.open({ page: 'trials' }).send('trialsSubject', subject)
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
    /** Answers with the file's name, or with nothing if the user cancels. */
    saveFindings: handler(
      z.object({
        name: suggestedName,
        kind: z.enum(['csv', 'png', 'svg']),
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MOST_BYTES),
      }),
      ({ name, kind, bytes }, window) => {
        const title = kind === 'csv' ? 'Export the summary' : 'Export the plot'
        return saveAs(window, { title, name: `${name}.${kind}` }, bytes)
      },
    ),
  }
}
