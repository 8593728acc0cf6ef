import * as z from 'zod'
import { isProgramRun, RUN_EXTENSION, RUN_LIMITS, writeRunFile } from '../../domain/engine/run-file'
import { decodeText } from '../../domain/text'
import { counted } from '../../domain/words'
import { readText, saveAs } from '../files'
import { handler, routeIn } from '../handler'
import type { Host, HostWindow } from '../host'
import { routeFor } from '../routes'
import { Recorder } from './recorder'
import { parseRun } from './run-files'

/** A run is sent as the text of its file, so that the file reader validates it. */
const runText = z.string().max(RUN_LIMITS.bytes)

const recorders = new WeakMap<HostWindow, Recorder>()

function record(text: string, window: HostWindow): string | undefined {
  const route = routeIn(window, 'simulation')
  if (!route.record) return undefined
  const run = parseRun('The run', text)
  const recorder = recorders.get(window) ?? new Recorder(route.record)
  recorders.set(window, recorder)
  // After a crash, a fresh run would be recorded over this one.
  const { launch } = routeFor(run, route.record.file.name)
  const { once } = route.launch
  window.route = { ...route, launch: { ...launch, once, record: true, inspect: !once } }
  return recorder.record(run)
}

/** A save answers with the file's name, or with nothing if the user cancels. */
export default function handlers(host: Host) {
  async function open(name: string, text: string): Promise<void> {
    const program = isProgramRun(text) ? await host.routeOfProgramRun?.(name, text) : undefined
    host.open(program ?? routeFor(parseRun(name, text), name))
  }

  return {
    choose: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Tickworld runs', extensions: [RUN_EXTENSION.slice(1)] }
      const [file] = await window.pickFiles({ title: 'Open a run', filter })
      if (file) await open(file.name, await readText(file, RUN_LIMITS.bytes))
    }),
    openDropped: handler(
      z.object({
        name: z.string(),
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= RUN_LIMITS.bytes),
      }),
      ({ name, bytes }) => open(name, decodeText(bytes, name)),
    ),
    save: handler(runText, (text, window) => {
      const run = parseRun('The run', text)
      const name = `${run.simulation.id}-${run.script.seed}${RUN_EXTENSION}`
      return saveAs(window, { title: 'Save the run', name }, writeRunFile(run))
    }),
    offerPart: handler(z.object({ length: z.int().min(0) }), ({ length }, window) => {
      const limit = `${counted(RUN_LIMITS.ticks, 'tick')} and ${counted(RUN_LIMITS.inputs, 'input')}`
      const part = `up to tick ${length.toLocaleString('en')}`
      const message = `This run is longer than a file holds: ${limit}. Save it ${part}?`
      return window.confirm({ message, action: 'Save that part' })
    }),
    savePicture: handler(
      z.object({ kind: z.enum(['png', 'gif']), bytes: z.instanceof(Uint8Array) }),
      ({ kind, bytes }, window) => {
        const name = `${routeIn(window, 'simulation').launch.simulation}.${kind}`
        return saveAs(window, { title: 'Export the picture', name }, bytes)
      },
    ),
    /** Brings the file named by `--record` up to date. */
    record: handler(runText, record),
  }
}
