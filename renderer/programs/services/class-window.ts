import * as z from 'zod'
import { newSeed } from '../../domain/engine/random'
import { classCsv } from '../core/verdict-files'
import { CHECK_NAMES, type Verdict } from '../core/verdicts'
import { saveAs } from '../../services/files'
import { handler } from '../../services/handler'
import type { ClassSubject, Host, HostWindow } from '../../services/host'
import { Checker } from './Checker'
import type { HandIn } from './program-host'
import { machineOf } from './opening'

interface Marking {
  readonly verdicts: Map<HandIn, Verdict[]>
  checker?: Checker
}

function classIn({ subject }: HostWindow): ClassSubject {
  if (subject.page !== 'class') throw new Error('This window shows no class.')
  return subject
}

/** The table needs no races to play. */
const withoutMoments = (verdicts: Verdict[]): Verdict[] =>
  verdicts.map(({ moment: _moment, ...verdict }) => verdict)

export default function handlers(host: Host) {
  const markings = new WeakMap<HostWindow, Marking>()

  function markingOf(window: HostWindow): Marking {
    const marking = markings.get(window) ?? { verdicts: new Map<HandIn, Verdict[]>() }
    if (!markings.has(window)) window.afterClosing(() => marking.checker?.cancel())
    markings.set(window, marking)
    return marking
  }

  return {
    getTable: handler(z.void(), (_nothing, window) => {
      const { name, handIns } = classIn(window)
      const rows = handIns.map((handIn) => {
        const { student, file, main } = handIn
        const verdicts = markingOf(window).verdicts.get(handIn)
        return { student, file, main, verdicts: verdicts && withoutMoments(verdicts) }
      })
      return { name, rows }
    }),
    /** Checks those that have no verdicts yet. Ends when all have, or at `cancel`. */
    check: handler(z.void(), async (_nothing, window) => {
      const { handIns } = classIn(window)
      const marking = markingOf(window)
      marking.checker?.cancel()
      const checker = (marking.checker = new Checker(await machineOf(host)))
      const left = handIns.filter((handIn) => !marking.verdicts.has(handIn))
      await checker.check(left, (handIn, verdicts) => {
        marking.verdicts.set(handIn, verdicts)
        window.send('judged', { row: handIns.indexOf(handIn), verdicts: withoutMoments(verdicts) })
      })
      checker.cancel()
    }),
    cancel: handler(z.void(), (_nothing, window) => markingOf(window).checker?.cancel()),
    /** Opens a student's program, at the moment that a check points to if one is named. */
    open: handler(
      z.object({ row: z.int(), check: z.enum(CHECK_NAMES).optional() }),
      ({ row, check }, window) => {
        const handIn = classIn(window).handIns[row]
        if (!handIn) return
        const verdict = markingOf(window)
          .verdicts.get(handIn)
          ?.find((one) => one.check === check)
        host.open({ page: 'program', handIn, seed: newSeed(), verdict })
      },
    ),
    export: handler(z.void(), (_nothing, window) => {
      const { name, handIns } = classIn(window)
      const { verdicts } = markingOf(window)
      const options = {
        title: 'Export the table',
        name: `${name.replace(/\.zip$/i, '')}-checks.csv`,
      }
      const rows = handIns.map((handIn) => ({ ...handIn, verdicts: verdicts.get(handIn) }))
      return saveAs(window, options, classCsv(rows))
    }),
  }
}
