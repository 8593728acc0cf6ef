// The class window's service.
import * as z from 'zod'
import { newSeed } from '../../../domain/engine/random'
import { InputError } from '../../../domain/errors'
import { handler, routeIn } from '../../../services/handler'
import type { Host, HostWindow } from '../../../services/host'
import { titleOf } from '../../core/assignment'
import { applyChange, markChange } from '../../core/marking/changes'
import type { Verdict } from '../../core/verdicts'
import { isZipEncoding } from '../../core/zip-encodings'
import { assignmentAt, assignmentChoices, type ChosenAssignment } from './assignment-choice'
import { exportClass, exportRequest } from './class-exports'
import { OpenClass } from './OpenClass'

const UNSAVED = 'Some marks could not be saved. Make room on the disk, or export them, before you go on.'

/** The table plays no runs, and a witness can be large. */
const withoutWitnesses = (verdicts: Verdict[]): Verdict[] =>
  verdicts.map(({ witness: _witness, ...verdict }) => verdict)

export default function handlers(host: Host) {
  const classes = new WeakMap<HostWindow, Promise<OpenClass>>()

  function keep(window: HostWindow, opening: Promise<OpenClass>): Promise<OpenClass> {
    classes.set(window, opening)
    return opening
  }

  function classOf(window: HostWindow): Promise<OpenClass> {
    return classes.get(window) ?? keep(window, OpenClass.open(host, window).then(guarded(window)))
  }

  /** Makes a class end with its window, which does not close unasked on marks that are not saved. */
  const guarded = (window: HostWindow) => (open: OpenClass): OpenClass => {
    window.afterClosing(() => open.close())
    window.askBeforeClosing(() =>
      open.parts.marks.problem ? { message: `${open.parts.marks.problem} If you close now, your latest marks are lost.`, action: 'Close anyway' } : undefined,
    )
    return open
  }

  /** If the new one cannot be opened, the old one stays. */
  async function reopen(window: HostWindow, chosen?: ChosenAssignment, encoding?: string): Promise<void> {
    const before = await classOf(window)
    if (before.parts.marks.problem) throw new InputError(UNSAVED)
    const { source, assignment, zipEncoding } = before.parts
    const open = await OpenClass.choose(host, window, chosen ?? { source, assignment }, encoding ?? zipEncoding, before)
    ;(await classOf(window)).close()
    await keep(window, Promise.resolve(guarded(window)(open)))
  }

  return {
    getTable: handler(z.void(), async (_nothing, window) => {
      const { parts, rubric } = await classOf(window)
      const { source, marks, zipEncoding } = parts
      const rows = parts.students.map(({ submission, key, fingerprint, verdicts }) => {
        const { student, file, main, account } = submission
        return { key, fingerprint, student, file, main, account, verdicts: verdicts && withoutWitnesses(verdicts) }
      })
      const { name, submissions } = routeIn(window, 'class')
      return {
        name,
        assignment: { source, title: titleOf(parts.assignment), choices: await assignmentChoices(host) },
        rubric,
        rows,
        book: marks.book,
        problem: marks.problem,
        zipEncoding,
        needsEncoding: submissions.some((one) => one.hasUnknownEncoding),
      }
    }),
    chooseAssignment: handler(z.string(), async (source, window) => {
      // A page names no path of its own, but only one that the teacher has opened before.
      if (!(await assignmentChoices(host)).some(([known]) => known === source)) throw new InputError('There is no such assignment.')
      await reopen(window, await assignmentAt(host, source))
    }),
    /** Returns whether the teacher chose a file. */
    chooseAssignmentFile: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Assignments', extensions: ['json'] }
      const [file] = await window.pickFiles({ title: 'Open an assignment', filter })
      if (file?.path) await reopen(window, await assignmentAt(host, file.path))
      return file !== undefined
    }),
    chooseEncoding: handler(z.string().refine(isZipEncoding), (encoding, window) => reopen(window, undefined, encoding)),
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
    /** Opens a student's program, at the named check's witness. */
    open: handler(z.object({ key: z.string(), check: z.string().optional() }), async ({ key, check }, window) => {
      const { students } = (await classOf(window)).parts
      const { submission, verdicts } = students.find((one) => one.key === key) ?? {}
      const verdict = verdicts?.find((one) => one.check === check)
      if (submission) host.open({ page: 'program', submission, seed: newSeed(), verdict })
    }),
    export: handler(exportRequest, async (request, window) => exportClass(window, await classOf(window), request)),
  }
}
