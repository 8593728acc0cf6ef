import * as z from 'zod'
import { settingsOf, trialSetupOf } from '../../domain/batch/settings'
import { playTrial } from '../../domain/batch/trial'
import { MAX_SEED } from '../../domain/engine/random'
import { findSimulation } from '../../simulations'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { Host } from '../host'
import { subjectFor } from '../subjects'
import { RowExport } from './row-export'

const MOST_BYTES = 50_000_000

const simulationId = z.string().max(100)
/** The simulation's own declaration checks the values. */
const values = z.record(z.string(), z.unknown())
/** A suggestion for the save dialog, without the extension. */
const suggestedName = z.string().max(100)

export default function handlers(host: Host) {
  const rows = new RowExport()
  return {
    /** Shows the Trials window, on these parameters if there are any. */
    open: handler(z.object({ simulation: simulationId, params: values }).optional(), (asked) => {
      if (!asked) return void host.open({ page: 'trials' })
      const { id, params } = findSimulation(asked.simulation)
      const subject = { simulation: id, params: params.parse(asked.params) }
      host.open({ page: 'trials' }).send('trialsSubject', subject)
    }),
    openTrial: handler(
      z.object({ simulation: simulationId, settings: values, seed: z.int().min(0).max(MAX_SEED) }),
      ({ settings, seed, ...trial }) => {
        const simulation = findSimulation(trial.simulation)
        const setup = trialSetupOf(simulation, settingsOf(simulation).parse(settings))
        host.open(subjectFor({ simulation, script: playTrial(setup, seed).script }))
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
    // Rows are too many for one message. The file appears only if they end with `keep`.
    beginRows: handler(suggestedName, (name, window) => rows.begin(window, name)),
    writeRows: handler(z.string().max(MOST_BYTES), (text, window) => rows.write(window, text)),
    endRows: handler(z.object({ keep: z.boolean() }), ({ keep }, window) => rows.end(window, keep)),
  }
}
