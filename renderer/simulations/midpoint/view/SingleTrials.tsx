import { Download, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { flawsInWords, isValid } from '../recording/flaws'
import { clickErrorOf } from '../recording/click-error'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { useNotice } from '../../../ui/useCommands'
import { formatDateTime } from '../../../ui/date-time'
import { exportSingleTrials } from './Recorder'

export default function SingleTrials(): ReactNode {
  const [changes, setChanges] = useState(0)
  useNotice('singleTrialsChanged', () => setChanges((before) => before + 1))
  const list = useAsyncValue(() => call('singleTrials:list'), changes)
  if (!list) return null
  const { count, latest, problems } = list
  return (
    <div className="panel-body stack">
      <p role="status">
        {count === 0 ? 'No trials yet. ' : `${counted(count, 'trial')}. `}
        <span className="hint">Each is saved as you answer, unless the workbench is open.</span>
      </p>
      <div className="row wrap">
        <button
          className="primary"
          disabled={count === 0}
          onClick={() => attempt(exportSingleTrials)}
        >
          <Download /> Export CSV…
        </button>
        <button
          className="danger"
          disabled={count === 0}
          onClick={() => attempt(() => call('singleTrials:deleteAll'))}
        >
          <Trash2 /> Delete all…
        </button>
        <button onClick={() => attempt(() => call('study:open'))}>Study…</button>
      </div>
      {problems.map((problem) => (
        <p key={problem} className="problem">
          {problem}
        </p>
      ))}
      {count > 0 && (
        <table aria-label="Trials, newest first">
          <thead>
            <tr>
              <th>Trial</th>
              <th className="numeric">Error (px)</th>
              <th className="numeric">Time (ms)</th>
              <th className="numeric">When</th>
            </tr>
          </thead>
          <tbody>
            {latest.map((trial, index) => (
              <tr key={trial.id}>
                <td>
                  {count - index}{' '}
                  {!isValid(trial) && (
                    <span className="badge" title={flawsInWords(trial)}>
                      invalid
                    </span>
                  )}
                </td>
                <td className="numeric">{clickErrorOf(trial)?.distance.toFixed(1)}</td>
                <td className="numeric">{trial.rtMs?.toFixed(0)}</td>
                <td className="numeric hint">{formatDateTime(trial.time)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {count > latest.length && (
        <p className="hint">These are the latest {latest.length}. The export has them all.</p>
      )}
    </div>
  )
}
