import * as z from 'zod'
import { newSeed } from '../../domain/engine/random'
import { classCsv } from '../core/verdict-files'
import { assignmentFor, ASSIGNMENTS } from '../assignments'
import type { Assignment } from '../core/assignment'
import { languageOf } from '../languages'
import type { Verdict } from '../core/verdicts'
import { saveAs } from '../../services/files'
import { handler, routeIn } from '../../services/handler'
import type { Host, HostWindow } from '../../services/host'
import { Checker } from './Checker'
import { programHostOf } from './opening'
import type { Submission } from './program-host'

interface Marking {
  readonly verdicts: Map<Submission, Verdict[]>
  checker?: Checker
}

function assignmentOf(submissions: readonly Submission[]): Assignment {
  const found = submissions.map(({ main }) => assignmentFor(languageOf(main)))
  return found.find(Boolean) ?? ASSIGNMENTS[0]
}

/** The table plays no runs, and a witness can be large. */
const withoutWitnesses = (verdicts: Verdict[]): Verdict[] =>
  verdicts.map(({ witness: _witness, ...verdict }) => verdict)

export default function handlers(host: Host) {
  const markings = new WeakMap<HostWindow, Marking>()

  function markingOf(window: HostWindow): Marking {
    const marking = markings.get(window) ?? { verdicts: new Map<Submission, Verdict[]>() }
    if (!markings.has(window)) window.afterClosing(() => marking.checker?.cancel())
    markings.set(window, marking)
    return marking
  }

  return {
    getTable: handler(z.void(), (_nothing, window) => {
      const { name, submissions } = routeIn(window, 'class')
      const rows = submissions.map((submission) => {
        const { student, file, main } = submission
        const verdicts = markingOf(window).verdicts.get(submission)
        return { student, file, main, verdicts: verdicts && withoutWitnesses(verdicts) }
      })
      return { name, checks: assignmentOf(submissions).checks, rows }
    }),
    /** Checks those that have no verdicts yet. Ends when all have, or at `cancel`. */
    check: handler(z.void(), async (_nothing, window) => {
      const { submissions } = routeIn(window, 'class')
      const marking = markingOf(window)
      marking.checker?.cancel()
      const checker = (marking.checker = new Checker(
        await programHostOf(host),
        assignmentOf(submissions),
      ))
      const left = submissions.filter((submission) => !marking.verdicts.has(submission))
      await checker.check(left, (submission, verdicts) => {
        marking.verdicts.set(submission, verdicts)
        window.send('submissionChecked', {
          row: submissions.indexOf(submission),
          verdicts: withoutWitnesses(verdicts),
        })
      })
      checker.cancel()
    }),
    cancel: handler(z.void(), (_nothing, window) => markingOf(window).checker?.cancel()),
    /** Opens a student's program, at the named check's witness. */
    open: handler(
      z.object({ row: z.int(), check: z.string().optional() }),
      ({ row, check }, window) => {
        const submission = routeIn(window, 'class').submissions[row]
        if (!submission) return
        const verdict = markingOf(window)
          .verdicts.get(submission)
          ?.find((one) => one.check === check)
        host.open({ page: 'program', submission, seed: newSeed(), verdict })
      },
    ),
    export: handler(z.void(), (_nothing, window) => {
      const { name, submissions } = routeIn(window, 'class')
      const { verdicts } = markingOf(window)
      const options = {
        title: 'Export the table',
        name: `${name.replace(/\.zip$/i, '')}-checks.csv`,
      }
      const rows = submissions.map((submission) => ({
        ...submission,
        verdicts: verdicts.get(submission),
      }))
      return saveAs(window, options, classCsv(assignmentOf(submissions).checks, rows))
    }),
  }
}
