import { FileArchive, Sheet } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { messageOf } from '../../../domain/errors'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import type { PayloadOf, ReplyOf } from '../../../services'
import { Problem } from '../../../ui/controls'
import { useModal } from '../../../ui/dialogs'
import { parsePoints, pointsPossible } from '../../core/marking/marks'
import type { ClassData, ScoredRow } from './useClass'

const MAX_POINTS = 100_000

const FEEDBACK_HINTS = {
  canvas:
    'Each student’s own file, with your feedback added. In the Canvas assignment, choose Re-Upload Submissions.',
  moodle: 'In the Moodle assignment, choose Upload multiple feedback files in a zip.',
  other:
    'A text file for each student, with the points, your comments and what each failed check saw.',
}

function Outcome({
  saved,
  count,
  leftOut,
  notes = [],
}: NonNullable<ReplyOf<'class:export'>>): ReactNode {
  return (
    <>
      <p>
        <strong>
          {saved
            ? `Saved ${saved}, with the marks of ${counted(count, 'student')}.`
            : 'Nothing was saved.'}
        </strong>{' '}
        {notes.join(' ')}
      </p>
      {leftOut.length > 0 && (
        <p className="waiting">No mark for {counted(leftOut.length, 'student')}:</p>
      )}
      <ul className="left-out" tabIndex={leftOut.length > 0 ? 0 : undefined}>
        {leftOut.map(({ student, reason }, at) => (
          <li key={at}>
            <strong>{student}</strong> {reason}
          </li>
        ))}
      </ul>
    </>
  )
}

/** Offers the files that this class's course site takes. */
export function GiveBack({
  table,
  rows,
  onClose,
}: {
  table: ClassData
  rows: readonly ScoredRow[]
  onClose: () => void
}): ReactNode {
  const dialog = useModal()
  const [column, setColumn] = useState(table.assignment.title)
  const [points, setPoints] = useState(String(pointsPossible(table.rubric)))
  const [result, setResult] = useState<{ outcome?: ReplyOf<'class:export'>; problem?: string }>({})
  const site = (['canvas', 'moodle'] as const).find((one) =>
    rows.some(({ account }) => account?.site === one),
  )
  const waiting = rows.filter(({ score }) => score.total === undefined).length

  function save(request: PayloadOf<'class:export'>): void {
    call('class:export', request).then(
      (outcome) => setResult({ outcome }),
      (error: unknown) => setResult({ problem: messageOf(error) }),
    )
  }

  function saveForCanvas(): void {
    const outOf = parsePoints(points, MAX_POINTS)
    if (outOf === undefined)
      setResult({ problem: 'Type the assignment’s points in Canvas as a number.' })
    else save({ kind: 'canvas', column, outOf })
  }

  return (
    <dialog ref={dialog} className="give-back card" aria-label="Give back" onClose={onClose}>
      <div className="stack" data-single-click>
        <h2>Give back</h2>
        {waiting > 0 && (
          <p className="class-notice">
            No mark goes out for {counted(waiting, 'student')} whom you have not finished marking.
          </p>
        )}
        {site === 'canvas' && (
          <div className="way">
            <button className="primary" onClick={saveForCanvas}>
              <Sheet /> Canvas gradebook…
            </button>
            <div>
              <p className="hint">
                In Canvas’s Grades, choose Import. Use the name and the points that the assignment
                has there.
              </p>
              <p className="row">
                <label className="row spacer">
                  Name{' '}
                  <input
                    className="spacer"
                    maxLength={255}
                    value={column}
                    onChange={({ target }) => setColumn(target.value)}
                  />
                </label>
                <label className="row">
                  Points{' '}
                  <input
                    size={4}
                    inputMode="decimal"
                    value={points}
                    onChange={({ target }) => setPoints(target.value)}
                  />
                </label>
              </p>
            </div>
          </div>
        )}
        {site === 'moodle' && (
          <div className="way">
            <button className="primary" onClick={() => save({ kind: 'moodle' })}>
              <Sheet /> Moodle worksheet…
            </button>
            <p className="hint">
              In the Moodle assignment, choose Download grading worksheet. Open that here, and
              upload the filled copy.
            </p>
          </div>
        )}
        <div className="way">
          <button onClick={() => save({ kind: 'feedback' })}>
            <FileArchive /> Feedback as a zip…
          </button>
          <p className="hint">{FEEDBACK_HINTS[site ?? 'other']}</p>
        </div>
        <div className="way">
          <button onClick={() => save({ kind: 'plain' })}>
            <Sheet /> Export as CSV…
          </button>
          <p className="hint">
            A row for every student, with the verdicts, the points and your comments.
          </p>
        </div>
        <Problem text={result.problem} />
        <div role="status">{result.outcome && <Outcome {...result.outcome} />}</div>
        <div className="row">
          <span className="spacer" />
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
      </div>
    </dialog>
  )
}
