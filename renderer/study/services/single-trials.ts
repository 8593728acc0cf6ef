// Apart from the study's service, so that a midpoint window needs none of its libraries.
import * as z from 'zod'
import { trialColumns } from '../core/columns'
import { trialsIn, fileWarningsOf } from '../core/entries'
import { lineOf } from '../core/lines'
import { csvTable } from '../core/csv-table'
import { observationSchema } from '../../simulations/midpoint/recording/observation'
import { SINGLE_TRIALS, titleOf } from '../core/trial'
import { counted } from '../../domain/words'
import { saveAs } from '../../services/files'
import { handler, routeIn } from '../../services/handler'
import type { Host, HostWindow, Confirmation } from '../../services/host'
import { storesOf } from './single-store'

const MAX_LISTED = 200

export default function handlers(host: Host) {
  const { singles } = storesOf(host)
  const watched = new WeakSet<HostWindow>()

  function question(): Confirmation | undefined {
    const loss = singles.loss()
    const advice = 'Cancel and export from Results, or close and lose the data.'
    return loss && { message: `${loss.message} ${advice}`, action: 'Close' }
  }

  /** A script waits for `--once` to end, so it gets the trial and a failure, and no question. */
  function failOnLoss(): void {
    const loss = singles.loss()
    const advice = 'Save what follows as a .jsonl file, and import it in the study.'
    if (loss) host.fail(`${loss.message} ${advice}\n${loss.trials.map(lineOf).join('').trim()}`)
  }

  function watch(window: HostWindow): void {
    if (watched.has(window)) return
    watched.add(window)
    if (routeIn(window, 'simulation').launch.once) window.afterClosing(failOnLoss)
    else window.askBeforeClosing(question)
  }

  return {
    /** Loads this service ahead of the first answer, which a closing window could not wait for. */
    expect: handler(z.void(), () => {}),
    store: handler(
      z.object({ observation: observationSchema, seed: z.int() }),
      ({ observation, seed }, window) => {
        watch(window)
        singles.add(observation, seed)
      },
    ),
    list: handler(z.void(), async () => {
      const data = await singles.read()
      const trials = trialsIn(data.storedSessions)
      return {
        count: trials.length,
        latest: trials.slice(-MAX_LISTED).toReversed(),
        problems: fileWarningsOf(data),
      }
    }),
    export: handler(z.void(), async (_nothing, window) => {
      const trials = trialsIn((await singles.read()).storedSessions)
      if (trials.length === 0) throw new Error('There are no trials to export yet.')
      const options = { title: 'Export the trials', name: `${titleOf(SINGLE_TRIALS)}.csv` }
      const saved = await saveAs(window, options, csvTable(trialColumns(trials), trials))
      if (saved) singles.noteExported(trials)
      return saved
    }),
    deleteAll: handler(z.void(), async (_nothing, window) => {
      const { storedSessions } = await singles.read()
      const message = `Delete ${counted(trialsIn(storedSessions).length, 'trial')}? This cannot be undone.`
      if (await window.confirm({ message, action: 'Delete' })) await singles.delete(storedSessions)
    }),
  }
}
