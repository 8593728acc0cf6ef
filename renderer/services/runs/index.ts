import * as z from 'zod'
import {
  RUN_EXTENSION,
  RUN_LIMITS,
  writeRunFile,
  type SavedRun,
} from '../../domain/engine/run-file'
import { traceRows } from '../../domain/engine/trace'
import { textOf } from '../../domain/text'
import { causeOf } from '../file-errors'
import { saveAs } from '../files'
import { handler, simulationIn } from '../handler'
import type { Host, HostWindow } from '../host'
import { subjectFor } from '../subjects'
import { loadRun, parseRun } from './run-files'
import { csvOfRows } from './trace-csv'

/** A run crosses as the text of its file, so one reader checks it. */
const runText = z.string().max(RUN_LIMITS.bytes)

function nameOf({ simulation, script }: SavedRun): string {
  return `${simulation.id}-${script.seed}`
}

/** Synchronous, since the last call comes as the window closes and the app quits. */
function record(text: string, window: HostWindow): void {
  const subject = simulationIn(window)
  const { record: file, launch } = subject
  if (!file) return
  const run = parseRun('The run', text)
  // After a crash, a fresh run would be recorded over this one.
  window.subject = { ...subject, launch: { ...launch, script: run.script, inspect: !launch.once } }
  try {
    file.writeNow(writeRunFile(run))
  } catch (error) {
    throw new Error(`The run could not be recorded in ${file.name}: ${causeOf(error)}.`)
  }
}

/** A save answers with the file's name, or with nothing if the user cancels. */
export default function handlers(host: Host) {
  return {
    choose: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Tickworld runs', extensions: [RUN_EXTENSION.slice(1)] }
      const [file] = await window.pickFiles({ title: 'Open a run', filter })
      if (file) host.open(subjectFor(await loadRun(file)))
    }),
    openDropped: handler(
      z.object({
        name: z.string(),
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= RUN_LIMITS.bytes),
      }),
      ({ name, bytes }) => void host.open(subjectFor(parseRun(name, textOf(bytes, name)))),
    ),
    save: handler(runText, (text, window) => {
      const run = parseRun('The run', text)
      const name = nameOf(run) + RUN_EXTENSION
      return saveAs(window, { title: 'Save the run', name }, writeRunFile(run))
    }),
    saveTrace: handler(runText, (text, window) => {
      const run = parseRun('The run', text)
      const pieces = csvOfRows(() => traceRows(run))
      return saveAs(window, { title: 'Export the ticks', name: `${nameOf(run)}.csv` }, pieces)
    }),
    savePicture: handler(
      z.object({ kind: z.enum(['png', 'gif']), bytes: z.instanceof(Uint8Array) }),
      ({ kind, bytes }, window) => {
        const name = `${simulationIn(window).launch.simulation}.${kind}`
        return saveAs(window, { title: 'Export the picture', name }, bytes)
      },
    ),
    /** Brings the file named by `--record` up to date. */
    record: handler(runText, record),
  }
}
