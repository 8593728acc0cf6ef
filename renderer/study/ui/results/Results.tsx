import { Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { exclusionsInWords } from '../../core/warnings'
import type { Study } from '../../core/study'
import { SINGLE_TRIALS, titleOf } from '../../core/trial'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { Select } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { useNotice } from '../../../ui/useCommands'
import { RenamedGroups } from '../RenamedGroups'
import { Busy, NoticeList } from '../Status'
import { Bias } from './Bias'
import { Compare } from './Compare'
import { Exclusions } from './Exclusions'
import { OutdatedContext } from './SavablePlot'
import { Participants } from './Participants'
import { Plots } from './Plots'
import { SummaryTable } from './SummaryTable'
import { ImportExport } from './ImportExport'
import { ImportReport, type ImportResult } from './ImportReport'

interface ResultsProps {
  study: string
  /** The study in Set up, which may be another one. */
  setUp: Study
  /** Shows another study's results. */
  onShow: (study: string) => void
}

export default function Results(props: ResultsProps): ReactNode {
  // An import may lead to another study's results, and its report goes along.
  const [imported, setImported] = useState<ImportResult>()
  return <StudyResults key={props.study} {...props} imported={imported} onImported={setImported} />
}

interface StudyResultsProps extends ResultsProps {
  imported: ImportResult | undefined
  onImported: (result: ImportResult | undefined) => void
}

function StudyResults({
  study,
  setUp,
  onShow,
  imported,
  onImported,
}: StudyResultsProps): ReactNode {
  const [asked, ask] = useState({ study, participant: null as string | null })
  const results = useAsyncValue(
    async () => ({ ...(await call('study:getResults', asked)), asked }),
    asked,
  )
  const readAgain = (): void => ask({ study, participant: null })
  useNotice('singleTrialsChanged', () => study === SINGLE_TRIALS && readAgain())
  const isOutdated = results?.asked !== asked
  const reading = isOutdated && <Busy>Reading the data…</Busy>
  if (!results) return reading
  const { studies, exclusions, report, problems } = results
  const { everyone, people } = report
  const others = studies.filter((name) => name !== study)
  const excluded = exclusionsInWords(exclusions) && `, ${everyone.excluded} excluded`

  function showImport(result: ImportResult): void {
    onImported(result)
    const name = result.study ?? study
    if (name === study) readAgain()
    else onShow(name)
  }

  async function removeSimulatedClass(): Promise<void> {
    await call('study:removeSimulatedClass', study).finally(readAgain)
    onShow(setUp.name)
  }

  return (
    <div className="stack results">
      {reading}
      <ImportExport
        study={study}
        hasTrials={everyone.trials + everyone.practice + everyone.invalid + everyone.excluded > 0}
        onImport={showImport}
      >
        {others.length > 0 && (
          <Select
            aria-label="Study"
            options={[study, ...others].map((name) => [name, titleOf(name)])}
            value={study}
            onChange={onShow}
          />
        )}
        {report.isSimulated && (
          <button onClick={() => attempt(removeSimulatedClass)}>
            <Trash2 /> Remove simulated class
          </button>
        )}
      </ImportExport>
      {imported && <ImportReport result={imported} onDismiss={() => onImported(undefined)} />}
      <RenamedGroups
        study={study}
        setUp={setUp}
        revision={asked}
        listsJoined
        onChange={readAgain}
      />
      <NoticeList texts={[...problems, ...report.warnings]} />
      <p role="status">
        {people.length === 0
          ? `No results for “${titleOf(study)}” yet. Run a participant, or import data from other machines.`
          : `${counted(everyone.trials, 'trial')} from ${counted(everyone.participants, 'participant')}. Left out: ${everyone.practice} practice, ${everyone.invalid} invalid${excluded}.`}
      </p>
      {people.length === 0 ? (
        <div className="row wrap">
          {others.map((name) => (
            <button key={name} onClick={() => onShow(name)}>
              Show {titleOf(name)}
            </button>
          ))}
        </div>
      ) : (
        <OutdatedContext value={isOutdated}>
          <Exclusions
            study={study}
            stored={exclusions}
            equipment={report.equipment}
            onChange={readAgain}
          />
          {report.factors.length > 0 && <Compare study={study} report={report} />}
          {everyone.trials > 0 && <Bias study={study} report={report} />}
          {people.length > 1 && (
            <label className="row">
              Plots and conditions of
              <Select
                options={[['', 'the class'], ...people.map(({ participant = '' }) => participant)]}
                value={asked.participant ?? ''}
                onChange={(id) => ask({ study, participant: id || null })}
              />
            </label>
          )}
          {everyone.trials > 0 && <Plots study={study} report={report} />}
          <Participants
            study={study}
            report={report}
            reasons={exclusions.people}
            onChange={readAgain}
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
        </OutdatedContext>
      )}
    </div>
  )
}
