import { Pencil, Trash2, UserCheck, UserX } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { MAX_REASON_LENGTH } from '../../core/exclusion'
import type { StudyReport } from '../../core/report'
import { MAX_ID_LENGTH } from '../../core/session'
import { SINGLE_TRIALS } from '../../core/trial'
import { call } from '../../../host/requests'
import { useModal } from '../../../ui/dialogs'
import { attempt } from '../../../ui/toasts'
import { SummaryTable } from './SummaryTable'

interface ParticipantsProps {
  study: string
  report: StudyReport
  /** Why each excluded participant is excluded. */
  reasons: ReadonlyMap<string, string>
  onChange: () => void
}

/** Each participant's results, with buttons to exclude or rename the participant, or delete their data. */
export function Participants({ study, report, reasons, onChange }: ParticipantsProps): ReactNode {
  const [renaming, setRenaming] = useState<string>()
  const [excluding, setExcluding] = useState<string>()

  async function exclude(participant: string, reason: string | null): Promise<void> {
    await call('study:excludeParticipant', { study, participant, reason }).finally(onChange)
    setExcluding(undefined)
  }

  function excludeButton(id: string): ReactNode {
    const isExcluded = reasons.has(id)
    return (
      <button
        className="quiet"
        aria-label={isExcluded ? `Include ${id} again` : `Exclude ${id}`}
        title={isExcluded ? 'Include again' : 'Exclude…'}
        onClick={() => (isExcluded ? attempt(() => exclude(id, null)) : setExcluding(id))}
      >
        {isExcluded ? <UserCheck /> : <UserX />}
      </button>
    )
  }

  async function remove(participant: string): Promise<void> {
    await (
      study === SINGLE_TRIALS
        ? call('singleTrials:deleteAll')
        : call('study:deleteParticipant', { study, participant })
    ).finally(onChange)
  }

  async function rename(from: string, to: string): Promise<void> {
    if (await call('study:renameParticipant', { study, from, to }).finally(onChange))
      setRenaming(undefined)
  }

  return (
    <>
      <SummaryTable
        title="Participants"
        everyone={report.everyone}
        rows={report.people}
        reasons={reasons}
        action={({ participant = '' }) => (
          <div className="row" data-single-click>
            {study !== SINGLE_TRIALS && excludeButton(participant)}
            {study !== SINGLE_TRIALS && (
              <button
                className="quiet"
                aria-label={`Rename ${participant}`}
                title="Rename…"
                onClick={() => setRenaming(participant)}
              >
                <Pencil />
              </button>
            )}
            <button
              className="quiet danger"
              aria-label={`Delete ${participant || 'these trials'}`}
              title="Delete…"
              onClick={() => attempt(() => remove(participant))}
            >
              <Trash2 />
            </button>
          </div>
        )}
      />
      {renaming !== undefined && (
        <TextDialog
          action="Rename"
          participant={renaming}
          label="New ID"
          initial={renaming}
          maxLength={MAX_ID_LENGTH}
          hint="The old ID is removed from this machine’s data, but stays in files that you have exported."
          onSubmit={(to) => attempt(() => rename(renaming, to))}
          onClose={() => setRenaming(undefined)}
        />
      )}
      {excluding !== undefined && (
        <TextDialog
          action="Exclude"
          participant={excluding}
          label="Reason"
          initial=""
          maxLength={MAX_REASON_LENGTH}
          hint="Their data are kept, and you can include them again. The reason appears in the exports."
          onSubmit={(reason) => attempt(() => exclude(excluding, reason))}
          onClose={() => setExcluding(undefined)}
        />
      )}
    </>
  )
}

interface TextDialogProps {
  action: string
  participant: string
  label: string
  initial: string
  maxLength: number
  hint: string
  onSubmit: (text: string) => void
  onClose: () => void
}

/** Asks for the one line of text that an action on a participant needs. */
function TextDialog(props: TextDialogProps): ReactNode {
  const { action, participant, label, initial, maxLength, hint, onSubmit, onClose } = props
  const [text, setText] = useState(initial)
  return (
    <dialog ref={useModal()} className="card" aria-labelledby="action-title" onClose={onClose}>
      <form
        className="stack"
        data-single-click
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit(text)
        }}
      >
        <h2 id="action-title">
          {action} “{participant}”
        </h2>
        <label className="row">
          {label}
          <input
            value={text}
            maxLength={maxLength}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <p className="hint">{hint}</p>
        <div className="row">
          <button className="primary" disabled={text.trim() === ''}>
            {action}
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  )
}
