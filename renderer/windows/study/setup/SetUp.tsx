import { FolderOpen, RotateCcw, Save, Undo2, Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Field } from '../../../domain/engine/fields'
import { messageOf } from '../../../domain/errors'
import {
  DEFAULT_STUDY,
  FEEDBACK,
  STUDY_FIELDS,
  trialCount,
  type Study,
} from '../../../domain/study/study'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { Preview } from './Preview'
import { Setting } from './Setting'

export function SetUp({
  study,
  onChange,
}: {
  study: Study
  onChange: (study: Study) => void
}): ReactNode {
  const [replaced, setReplaced] = useState<Study>()
  const [listProblem, setListProblem] = useState<string>()

  /** A change of many things at once, which can be taken back. */
  function replace(next: Study | undefined): void {
    if (!next) return
    setReplaced(study)
    setListProblem(undefined)
    onChange(next)
  }

  function importList(): void {
    call('study:importTrialList').then(
      (list) => replace(list && { ...study, list }),
      (error: unknown) => setListProblem(messageOf(error)),
    )
  }

  const setting = (name: keyof typeof STUDY_FIELDS): ReactNode => (
    <Setting
      field={STUDY_FIELDS[name] as Field<unknown>}
      value={study[name]}
      isLong={name === 'instructions'}
      onChange={(value) => onChange({ ...study, [name]: value })}
    />
  )

  return (
    <div className="stack">
      <div className="row wrap">
        <button onClick={() => attempt(async () => replace(await call('study:openStudyFile')))}>
          <FolderOpen /> Open study…
        </button>
        <button onClick={() => attempt(() => confirmSaved(call('study:saveStudyFile', study)))}>
          <Save /> Save study…
        </button>
        <span className="hint">
          Changes are kept on this machine. Save a file to hand to others.
        </span>
        <button className="push" onClick={() => replace(DEFAULT_STUDY)}>
          <RotateCcw /> Defaults
        </button>
        <button disabled={!replaced} onClick={() => replace(replaced)}>
          <Undo2 /> Undo
        </button>
      </div>
      <div className="columns">
        <section className="card stack">
          <h2>Session</h2>
          {setting('name')}
          {setting('instructions')}
          {setting('practiceTrials')}
          {setting('breakEvery')}
          {setting('blankMs')}
          {setting('showMs')}
          <div className="setting">
            <label htmlFor="feedback">Feedback</label>
            <select
              id="feedback"
              value={study.feedback}
              onChange={({ target }) =>
                onChange({ ...study, feedback: target.value as Study['feedback'] })
              }
            >
              {Object.entries(FEEDBACK).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </div>
          {study.feedback !== 'never' && setting('feedbackMs')}
        </section>
        <section className="card stack">
          <h2>{counted(trialCount(study), study.list ? 'imported trial' : 'generated trial')}</h2>
          {!study.list && setting('separations')}
          {!study.list && setting('angles')}
          {!study.list && setting('repeats')}
          {setting('seed')}
          <label className="row">
            <input
              type="checkbox"
              checked={study.shuffle}
              onChange={({ target }) => onChange({ ...study, shuffle: target.checked })}
            />
            Shuffle the order
          </label>
          <Preview study={study} />
          <div className="row wrap">
            <button onClick={importList}>
              <Upload /> Import a list…
            </button>
            {study.list && (
              <button onClick={() => replace({ ...study, list: null })}>
                Generate trials instead
              </button>
            )}
          </div>
          {listProblem && (
            <p className="problem" role="alert">
              {listProblem}
            </p>
          )}
          <p className="hint">
            A list is a CSV with the columns <code>x1,y1,x2,y2</code>, in a scene of 800 × 600, and
            perhaps <code>condition</code>.
          </p>
        </section>
      </div>
    </div>
  )
}
