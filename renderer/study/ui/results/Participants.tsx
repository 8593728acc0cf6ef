import { Pencil, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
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
  onChange: () => void
}

/** Each participant's results, with buttons to rename the participant or delete their data. */
export function Participants({ study, report, onChange }: ParticipantsProps): ReactNode {
  const [renaming, setRenaming] = useState<string>()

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
        action={({ participant = '' }) => (
          <div className="row" data-single-click>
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
        <RenameDialog
          from={renaming}
          onRename={(to) => attempt(() => rename(renaming, to))}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </>
  )
}

interface RenameDialogProps {
  from: string
  onRename: (to: string) => void
  onClose: () => void
}

function RenameDialog({ from, onRename, onClose }: RenameDialogProps): ReactNode {
  const [to, setTo] = useState(from)
  return (
    <dialog ref={useModal()} className="card" aria-labelledby="rename-title" onClose={onClose}>
      <form
        className="stack"
        data-single-click
        onSubmit={(event) => {
          event.preventDefault()
          onRename(to)
        }}
      >
        <h2 id="rename-title">Rename “{from}”</h2>
        <label className="row">
          New ID
          <input
            value={to}
            maxLength={MAX_ID_LENGTH}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTo(target.value)}
          />
        </label>
        <p className="hint">
          The old ID is removed from this machine’s data, but stays in files that you have exported.
        </p>
        <div className="row">
          <button className="primary" disabled={to.trim() === ''}>
            Rename
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  )
}
