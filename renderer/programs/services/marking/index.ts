// The class window's service.
import * as z from 'zod'
import { newSeed } from '../../../domain/engine/random'
import { InputError } from '../../../domain/errors'
import { handler, routeIn } from '../../../services/handler'
import type { Host, HostWindow } from '../../../services/host'
import { applyChange, markChange } from '../../core/marking/changes'
import { titleOf } from '../../core/marking/marks'
import { MAX_WALL_LANES } from '../../core/marking/wall-samples'
import { frameRequest, programScript } from '../../core/messages'
import type { Scenario } from '../../core/scenario'
import type { Verdict } from '../../core/verdicts'
import { isZipEncoding } from '../../core/zip-encodings'
import { programHostOf } from '../opening'
import { assignmentAt, assignmentChoices, type ChosenAssignment } from './assignment-choice'
import { exportClass, exportRequest } from './class-exports'
import { OpenClass } from './OpenClass'

const UNSAVED =
  'Some marks could not be saved. Make room on the disk, or export them, before you go on.'

/** For an assignment that names none. */
const WATCH: Scenario = { name: 'watch', seed: 1, seconds: 10, inputs: [] }

const lane = z.int().min(0).lt(MAX_WALL_LANES)
const start = z.object({ lane, key: z.string(), request: frameRequest.extend(programScript.shape) })
const opening = z.object({
  key: z.string(),
  check: z.string().optional(),
  witness: z.object({ script: programScript, frame: z.int().min(0) }).optional(),
})

/** The table plays no runs, and a witness can be large. */
const withoutWitnesses = (verdicts: Verdict[]): Verdict[] =>
  verdicts.map(({ witness: _witness, ...verdict }) => verdict)

export default function handlers(host: Host) {
  const classes = new WeakMap<HostWindow, Promise<OpenClass>>()

  function keep(window: HostWindow, open: Promise<OpenClass>): Promise<OpenClass> {
    classes.set(window, open)
    return open
  }

  function classOf(window: HostWindow): Promise<OpenClass> {
    return classes.get(window) ?? keep(window, OpenClass.open(host, window).then(guarded(window)))
  }

  /** Makes a class end with its window, which does not close unasked on marks that are not saved. */
  const guarded =
    (window: HostWindow) =>
    (open: OpenClass): OpenClass => {
      window.afterClosing(() => open.close())
      window.askBeforeClosing(() =>
        open.parts.marks.problem
          ? {
              message: `${open.parts.marks.problem} If you close now, your latest marks are lost.`,
              action: 'Close anyway',
            }
          : undefined,
      )
      return open
    }

  /** If the new one cannot be opened, the old one stays. */
  async function reopen(
    window: HostWindow,
    chosen?: ChosenAssignment,
    encoding?: string,
  ): Promise<void> {
    const before = await classOf(window)
    if (before.parts.marks.problem) throw new InputError(UNSAVED)
    const { source, assignment, zipEncoding } = before.parts
    const open = await OpenClass.choose(
      host,
      window,
      chosen ?? { source, assignment },
      encoding ?? zipEncoding,
      before,
    )
    ;(await classOf(window)).close()
    await keep(window, Promise.resolve(guarded(window)(open)))
  }

  return {
    getTable: handler(z.void(), async (_nothing, window) => {
      const { parts, rubric } = await classOf(window)
      const { source, marks, zipEncoding } = parts
      const rows = parts.students.map(({ submission, key, fingerprint, verdicts }) => {
        const { student, file, main, account } = submission
        return {
          key,
          fingerprint,
          student,
          file,
          main,
          account,
          verdicts: verdicts && withoutWitnesses(verdicts),
        }
      })
      const { name, submissions } = routeIn(window, 'class')
      return {
        name,
        assignment: {
          source,
          title: titleOf(parts.assignment),
          choices: await assignmentChoices(host),
        },
        rubric,
        scenario: parts.assignment.scenario ?? WATCH,
        rows,
        book: marks.book,
        problem: marks.problem,
        zipEncoding,
        needsEncoding: submissions.some((one) => one.hasUnknownEncoding),
      }
    }),
    chooseAssignment: handler(z.string(), async (source, window) => {
      // A page names no path of its own, but only one that the teacher has opened before.
      if (!(await assignmentChoices(host)).some(([known]) => known === source))
        throw new InputError('There is no such assignment.')
      await reopen(window, await assignmentAt(host, window, source))
    }),
    /** Returns whether the teacher chose a file. */
    chooseAssignmentFile: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Assignments', extensions: ['json'] }
      const [file] = await window.pickFiles({ title: 'Open an assignment', filter })
      if (file?.path) await reopen(window, await assignmentAt(host, window, file.path))
      return file !== undefined
    }),
    chooseDroppedAssignment: handler(z.void(), async (_nothing, window) => {
      const { droppedAssignment: path } = routeIn(window, 'class')
      if (path) await reopen(window, await assignmentAt(host, window, path))
    }),
    chooseEncoding: handler(z.string().refine(isZipEncoding), (encoding, window) =>
      reopen(window, undefined, encoding),
    ),
    check: handler(z.void(), async (_nothing, window) =>
      (await classOf(window)).check(({ key }, verdicts) =>
        window.send('submissionChecked', { key, verdicts: withoutWitnesses(verdicts) }),
      ),
    ),
    cancel: handler(z.void(), async (_nothing, window) => (await classOf(window)).cancel()),
    mark: handler(markChange, async (change, window) => {
      const { parts, rubric } = await classOf(window)
      parts.marks.change((book) => applyChange(book, change, rubric, parts.students))
      // A second download opens in a window of its own, beside the first.
      for (const other of host.windows().filter((one) => one !== window && classes.has(one)))
        void classOf(other).then((open) => other.send('marksChanged', open.parts.marks.book))
    }),
    /** Opens a student's program, at the named check's witness or at a moment of the wall. */
    open: handler(opening, async ({ key, check, witness }, window) => {
      const open = await classOf(window)
      const { submission, verdicts } = open.student(key)
      const verdict = verdicts?.find((one) => one.check === check)
      const assignment = open.parts.source ? open.parts.assignment : undefined
      host.open({
        page: 'program',
        submission,
        seed: newSeed(),
        verdict,
        moment: witness,
        assignment,
      })
    }),
    startOnWall: handler(start, async (one, window) => {
      const open = await classOf(window)
      const { submission } = open.student(one.key)
      return open.wall.start(await programHostOf(host), one.lane, submission, one.request)
    }),
    advanceOnWall: handler(z.object({ lane, request: frameRequest }), async (one, window) =>
      (await classOf(window)).wall.advance(one.lane, one.request),
    ),
    endWall: handler(z.void(), async (_nothing, window) => (await classOf(window)).wall.close()),
    export: handler(exportRequest, async (request, window) =>
      exportClass(window, await classOf(window), request),
    ),
  }
}
