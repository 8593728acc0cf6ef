import * as z from 'zod'
import { input } from '../core/messages'
import { saveAs } from '../../services/files'
import { handler } from '../../services/handler'
import type { Host, HostWindow, ProgramSubject } from '../../services/host'
import { OpenProgram } from './OpenProgram'
import { machineOf } from './opening'

const advance = z.object({
  inputs: z.array(input).readonly(),
  frames: z.int().min(1),
  ms: z.number(),
})
const start = advance.extend({
  seed: z.int(),
  rolls: z.array(z.array(z.int()).readonly()).readonly().optional(),
})
const side = z.int().min(1).max(50_000)

function programIn({ subject }: HostWindow): ProgramSubject {
  if (subject.page !== 'program') throw new Error('This window shows no program.')
  return subject
}

export default function handlers(host: Host) {
  const programs = new WeakMap<HostWindow, Promise<OpenProgram>>()

  function programOf(window: HostWindow): Promise<OpenProgram> {
    const known = programs.get(window)
    if (known) return known
    const { handIn } = programIn(window)
    const opening = machineOf(host).then(
      (machine) => new OpenProgram(machine, handIn, () => window.send('programSaved', undefined)),
    )
    programs.set(window, opening)
    window.afterClosing(() => void opening.then((program) => program.close()))
    return opening
  }

  return {
    getLaunch: handler(z.void(), (_nothing, window) => {
      const { handIn, seed, verdict } = programIn(window)
      return { main: handIn.main, isWatched: handIn.watch !== undefined, seed, verdict }
    }),
    /** The text of each of its Python files. */
    getSources: handler(z.void(), async (_nothing, window) => (await programOf(window)).sources()),
    start: handler(start, async (request, window) => (await programOf(window)).start(request)),
    advance: handler(advance, async (request, window) =>
      (await programOf(window)).advance(request),
    ),
    /** Gives nothing if a newer check has taken its place. */
    check: handler(z.void(), async (_nothing, window) => (await programOf(window)).check()),
    resize: handler(z.object({ width: side, height: side }), (size, window) =>
      window.resize?.(size),
    ),
    savePicture: handler(
      z.object({ kind: z.enum(['png', 'gif']), bytes: z.instanceof(Uint8Array) }),
      ({ kind, bytes }, window) => {
        const name = programIn(window).handIn.main.replace(/\w+$/, kind)
        return saveAs(window, { title: 'Export the picture', name }, bytes)
      },
    ),
  }
}
