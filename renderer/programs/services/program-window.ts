import * as z from 'zod'
import { frameRequest, programScript } from '../core/messages'
import { traceQuery } from '../core/trace-query'
import { saveAs } from '../../services/files'
import { handler, routeIn } from '../../services/handler'
import type { Host, HostWindow } from '../../services/host'
import editingHandlers from './editing'
import { OpenProgram } from './OpenProgram'
import { programHostOf } from './opening'

const start = frameRequest.extend({ ...programScript.shape, listsLines: z.boolean().optional() })
const trace = programScript.extend({ trace: traceQuery })
const side = z.int().min(1).max(50_000)

export default function handlers(host: Host) {
  const programs = new WeakMap<HostWindow, Promise<OpenProgram>>()

  function programOf(window: HostWindow): Promise<OpenProgram> {
    const known = programs.get(window)
    if (known) return known
    const { submission, assignment } = routeIn(window, 'program')
    const opening = programHostOf(host).then(
      (programHost) =>
        new OpenProgram(
          programHost,
          submission,
          () => window.send('programSaved', undefined),
          assignment,
        ),
    )
    programs.set(window, opening)
    window.afterClosing(() => void opening.then((program) => program.close()))
    return opening
  }

  return {
    getLaunch: handler(z.void(), async (_nothing, window) => {
      const { submission, seed, entry, tab, verdict, moment } = routeIn(window, 'program')
      const { main, recording } = submission
      const found = await (await programOf(window)).assignment()
      const assignment = found && {
        title: found.title,
        task: found.task,
        checks: found.checks,
        points: found.points,
        manual: found.manual,
      }
      return { main, recording, seed, entry, tab, verdict, moment, assignment }
    }),
    ...editingHandlers(host, programOf),
    start: handler(start, async (request, window) => (await programOf(window)).start(request)),
    advance: handler(frameRequest, async (request, window) =>
      (await programOf(window)).advance(request),
    ),
    trace: handler(trace, async (request, window) => (await programOf(window)).trace(request)),
    /** Returns nothing if a newer check has replaced it. */
    check: handler(z.void(), async (_nothing, window) => (await programOf(window)).check()),
    makeAssignment: handler(
      z.object({ script: programScript, frame: z.int().min(0) }),
      async (played, window) => {
        const { main } = routeIn(window, 'program').submission
        const { makeAssignment } = await import('./making/from-play')
        await makeAssignment(host, window, main, await (await programOf(window)).files, played)
      },
    ),
    resize: handler(z.object({ width: side, height: side }), (size, window) =>
      window.resize?.(size),
    ),
    savePicture: handler(
      z.object({ kind: z.enum(['png', 'gif']), bytes: z.instanceof(Uint8Array) }),
      ({ kind, bytes }, window) => {
        const name = routeIn(window, 'program').submission.main.replace(/\w+$/, kind)
        return saveAs(window, { title: 'Export the picture', name }, bytes)
      },
    ),
  }
}
