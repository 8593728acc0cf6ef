import { Redo2, RotateCcw, Save, Timer, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { blockingOf, hasSeveralTimes } from '../../core/plan'
import { TIME_PRESSURE } from '../../core/presets'
import { BLOCK_ORDERS, DEFAULT_STUDY, FEEDBACK } from '../../core/study'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { Checkbox } from '../../../ui/controls'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { RenamedGroups } from '../RenamedGroups'
import { PoolingNotice } from '../Status'
import { useEnrolment } from '../useEnrolment'
import { Groups } from './Groups'
import { Questions } from './Questions'
import { SelectSetting, CollapsibleCard, StudySetting } from './Setting'
import { TrialsCard } from './TrialsCard'
import type { StudyEditor } from './useStudy'

export function SetUpTab({ editor }: { editor: StudyEditor }): ReactNode {
  const { study } = editor
  const [enrolment, readEnrolment] = useEnrolment(study)
  const asked = [
    study.consent.trim() && 'consent',
    study.questions.length > 0 && counted(study.questions.length, 'question'),
    study.closing.trim() && 'a closing text',
  ].filter(Boolean)
  return (
    <div className="stack">
      <Toolbar editor={editor} />
      <div className="columns">
        <div className="stack">
          <SessionCard editor={editor} />
          <CollapsibleCard
            title="Groups"
            summary={study.groups.map(({ name }) => name).join(', ') || 'none'}
          >
            <Groups editor={editor} />
          </CollapsibleCard>
        </div>
        <div className="stack">
          <TrialsCard editor={editor} />
          <CollapsibleCard
            title="Consent, questions and closing"
            summary={asked.join(', ') || 'none'}
          >
            <StudySetting editor={editor} name="consent" />
            <Questions editor={editor} />
            <StudySetting editor={editor} name="closing" />
          </CollapsibleCard>
        </div>
      </div>
      {/* Last, so that its coming moves nothing under the pointer. */}
      <div className="pinned">
        <RenamedGroups study={study.name} setUp={study} onChange={readEnrolment} />
        <PoolingNotice name={study.name} enrolment={enrolment} />
      </div>
    </div>
  )
}

function Toolbar({ editor: { study, replace, stepTo, go } }: { editor: StudyEditor }): ReactNode {
  const ways = [
    ['undo', 'Undo', Undo2],
    ['redo', 'Redo', Redo2],
  ] as const
  return (
    <div className="row wrap">
      <button onClick={() => attempt(() => confirmSaved(call('study:saveStudyFile', study)))}>
        <Save /> Save study…
      </button>
      <span className="hint">
        Changes are kept on this machine. Save a file to share the study.
      </span>
      <div className="row wrap align-right" data-despite-typing>
        <button
          title="A ready-made study: 200 ms against 3 s"
          onClick={() => replace(TIME_PRESSURE.name, TIME_PRESSURE)}
        >
          <Timer /> {TIME_PRESSURE.name}
        </button>
        <button onClick={() => replace('Defaults', DEFAULT_STUDY)}>
          <RotateCcw /> Defaults
        </button>
        {ways.map(([way, label, Icon]) => (
          <button
            key={way}
            disabled={!stepTo(way)}
            title={stepTo(way) && `${label}: ${stepTo(way)}`}
            onClick={() => go(way)}
          >
            <Icon /> {label}
          </button>
        ))}
      </div>
    </div>
  )
}

function SessionCard({ editor }: { editor: StudyEditor }): ReactNode {
  const { study, change } = editor
  const blocking = blockingOf(study)
  const hasFeedback = [study, ...study.groups].some(
    ({ feedback }) => feedback && feedback !== 'never',
  )
  return (
    <section className="card stack">
      <h2>Session</h2>
      <StudySetting editor={editor} name="name" />
      <StudySetting editor={editor} name="instructions" />
      <StudySetting editor={editor} name="practiceTrials" />
      <StudySetting editor={editor} name="blankMs" />
      <StudySetting editor={editor} name="showMs" />
      <StudySetting editor={editor} name="delayMs" />
      {blocking !== 'list' && hasSeveralTimes(study) && (
        <Checkbox
          label="Give each time a block of its own"
          value={study.blocked}
          onChange={(blocked) => change('Blocks', { blocked })}
        />
      )}
      {blocking === 'count' ? (
        <StudySetting editor={editor} name="breakEvery" />
      ) : (
        <SelectSetting
          label="Block order"
          options={BLOCK_ORDERS}
          value={study.blockOrder}
          onChange={(blockOrder) => change('Block order', { blockOrder })}
        />
      )}
      <SelectSetting
        label="Feedback"
        options={FEEDBACK}
        value={study.feedback}
        onChange={(feedback) => change('Feedback', { feedback })}
      />
      {hasFeedback && <StudySetting editor={editor} name="feedbackMs" />}
    </section>
  )
}
