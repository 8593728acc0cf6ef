import { Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { titleOf } from '../../../domain/study/trial'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import { useAnswer } from '../../../ui/useAnswer'
import { Busy } from '../Busy'
import { Plots } from './Plots'
import { SummaryTable } from './SummaryTable'
import { Transfer } from './Transfer'

const MOST_PROBLEMS = 5

export default function Results({ current }: { current: string }): ReactNode {
  const [asked, ask] = useState({ study: current, participant: null as string | null })
  const results = useAnswer(
    async () => ({ ...(await call('study:getResults', asked)), asked }),
    asked,
  )
  const reading = results?.asked !== asked && <Busy>Reading the data…</Busy>
  if (!results) return reading
  const { studies, study, report, problems } = results
  const { everyone, people } = report
  const showClass = (name = study): void => ask({ study: name, participant: null })

  async function remove(participant: string): Promise<void> {
    await call('study:deleteParticipant', { study, participant })
    showClass()
  }

  return (
    <div className="stack results">
      {reading}
      <Transfer
        study={study}
        hasTrials={everyone.trials + everyone.practice + everyone.invalid > 0}
        onImport={showClass}
      >
        {studies.length > 0 && (
          <select
            aria-label="Study"
            value={study}
            onChange={({ target }) => showClass(target.value)}
          >
            {studies.map((name) => (
              <option key={name} value={name}>
                {titleOf(name)}
              </option>
            ))}
          </select>
        )}
      </Transfer>
      {[...problems.slice(0, MOST_PROBLEMS), ...report.cautions].map((text) => (
        <p key={text} className="notice">
          {text}
        </p>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <p className="notice">And {counted(problems.length - MOST_PROBLEMS, 'more problem')}.</p>
      )}
      <div className="row wrap">
        <p role="status">
          {people.length === 0
            ? 'No results yet. Run a participant, or import data from other machines.'
            : `${counted(everyone.trials, 'trial')} from ${counted(everyone.participants, 'participant')}. Left out: ${everyone.practice} practice, ${everyone.invalid} invalid.`}
        </p>
        {people.length > 1 && (
          <label className="row push">
            Plots and conditions of
            <select
              value={asked.participant ?? ''}
              onChange={({ target }) => ask({ study, participant: target.value || null })}
            >
              <option value="">the class</option>
              {people.map(({ participant }) => (
                <option key={participant} value={participant}>
                  {participant}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {everyone.trials > 0 && <Plots report={report} />}
      {people.length > 0 && (
        <>
          <SummaryTable
            title="Participants"
            everyone={everyone}
            rows={people}
            action={({ participant = '' }) => (
              <button
                className="quiet danger"
                aria-label={`Delete ${participant || 'these trials'}`}
                title="Delete…"
                onClick={() => attempt(() => remove(participant))}
              >
                <Trash2 />
              </button>
            )}
          />
          <SummaryTable
            title={`Conditions of ${results.asked.participant ?? 'the class'}`}
            rows={report.conditions}
          />
          <p className="hint">
            Constant error is positive along the line toward the second dot, and across it to the
            right of that direction: below a level line that runs left to right. For the class, each
            figure is the mean of the participants’ own, with its 95% interval.
          </p>
        </>
      )}
    </div>
  )
}
