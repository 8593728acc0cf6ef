import { Upload } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { messageOf } from '../../../domain/errors'
import { durationInWords } from '../../core/duration'
import { listWarnings } from '../../core/list-table'
import { trialCount } from '../../core/study'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { Problem } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { NoticeList } from '../Status'
import { Preview } from './Preview'
import { StudySetting } from './Setting'
import type { StudyEditor } from './useStudy'

interface Import {
  /** The result is shown until the study is next replaced. */
  readonly replacements: number
  readonly notes?: readonly string[]
  readonly problem?: string
}

/** Where the dots come from: the generator, or a list. */
export function TrialsCard({ editor }: { editor: StudyEditor }): ReactNode {
  const { study, replacements, change, replace } = editor
  const duration = useMemo(() => durationInWords(study), [study])
  const [last, setLast] = useState<Import>()
  const { notes, problem } = last?.replacements === replacements ? last : {}

  async function importList(): Promise<void> {
    try {
      const list = await call('study:importTrialList')
      if (!list) return
      replace('Import a list', { ...study, list: list.trials })
      setLast({ replacements: replacements + 1, notes: list.notes })
    } catch (error) {
      setLast({ replacements, problem: messageOf(error) })
    }
  }

  return (
    <section className="card stack">
      <h2>
        {counted(trialCount(study), study.list ? 'imported trial' : 'generated trial')}, {duration}
      </h2>
      {!study.list && <StudySetting editor={editor} name="separations" />}
      <StudySetting editor={editor} name={study.list ? 'listRepeats' : 'repeats'} />
      <Preview study={study} />
      <div className="row wrap" data-single-click>
        <button onClick={() => void importList()}>
          <Upload /> Import a list…
        </button>
        {study.list && (
          <button
            onClick={() => attempt(() => replace('Generate trials', { ...study, list: null }))}
          >
            Generate trials instead
          </button>
        )}
      </div>
      <Problem text={problem} />
      <p role="status" className={notes ? '' : 'hint'}>
        {notes?.join(' ') ?? (
          <>
            A list is a CSV or .xlsx with the columns <code>x1,y1,x2,y2</code>, in a scene of 800 ×
            600, and perhaps <code>condition</code>, <code>show_ms</code>, <code>delay_ms</code>,{' '}
            <code>block</code> and your own.
          </>
        )}
      </p>
      <NoticeList texts={listWarnings(study.list ?? [])} />
      {study.generator === 1 && (
        <div className="row">
          <p className="hint">
            This study keeps the trials of an earlier version, where{' '}
            {study.list
              ? 'practice shows the list’s own answers'
              : 'near dots lie further from the centre than far ones'}
            .
          </p>
          <button onClick={() => change('Fix the trials', { generator: 2 })}>Fix that</button>
        </div>
      )}
    </section>
  )
}
