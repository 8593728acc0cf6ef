import { Globe, Play, Redo2, RotateCcw, Save, Timer, Undo2, Users } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { TIME_PRESSURE } from '../../core/presets'
import { DEFAULT_STUDY } from '../../core/study'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { attempt, confirmSaved } from '../../../ui/toasts'
import type { SessionState } from '../../services/sessions'
import { RenamedGroups } from '../RenamedGroups'
import { Busy, PoolingNotice } from '../Status'
import { useEnrolment } from '../useEnrolment'
import { Groups } from './Groups'
import { MoreSettings } from './MoreSettings'
import { Questions } from './Questions'
import { CollapsibleCard, StudySetting } from './Setting'
import { TrialsCard } from './TrialsCard'
import type { StudyEditor } from './useStudy'

interface SetUpTabProps {
  editor: StudyEditor
  onTry: (state: SessionState) => void
  /** Gets the name that the simulated class is stored under. */
  onSimulated: (study: string) => void
}

/** When the notices take room from the settings, the field that is being typed in stays in sight. */
function keepFieldInSight(notices: HTMLElement | null): () => void {
  const observer = new ResizeObserver(() =>
    document
      .querySelector('.set-up :is(input, textarea):focus')
      ?.scrollIntoView({ block: 'nearest' }),
  )
  if (notices) observer.observe(notices)
  return () => observer.disconnect()
}

export function SetUpTab(props: SetUpTabProps): ReactNode {
  const { editor } = props
  const { study } = editor
  const [enrolment, readEnrolment] = useEnrolment(study)
  const asked = [
    study.consent.trim() && 'consent',
    study.questions.length > 0 && counted(study.questions.length, 'question'),
    study.closing.trim() && 'a closing text',
  ].filter(Boolean)
  return (
    <>
      <div className="stack set-up">
        <Toolbar editor={editor} />
        <div className="columns">
          <div className="stack">
            <section className="card stack">
              <h2>Session</h2>
              <StudySetting editor={editor} name="name" />
              <StudySetting editor={editor} name="instructions" />
              <StudySetting editor={editor} name="showMs" />
            </section>
            <Rehearse {...props} />
            <MoreSettings editor={editor} />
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
      </div>
      {/* Below the settings, so that it covers none of them. */}
      <div className="pinned" ref={keepFieldInSight}>
        <RenamedGroups study={study.name} setUp={study} onChange={readEnrolment} />
        <PoolingNotice name={study.name} enrolment={enrolment} />
      </div>
    </>
  )
}

function Rehearse({ editor: { study }, onTry, onSimulated }: SetUpTabProps): ReactNode {
  const [isBusy, setBusy] = useState(false)

  function simulate(): void {
    setBusy(true)
    attempt(() =>
      call('study:simulateClass', study)
        .then(onSimulated)
        .finally(() => setBusy(false)),
    )
  }

  return (
    <section className="card row wrap" data-single-click>
      <button onClick={() => attempt(() => call('study:trySession', study).then(onTry))}>
        <Play /> Try It
      </button>
      <button disabled={isBusy} onClick={simulate}>
        <Users /> Simulate a Class
      </button>
      <span className="hint">Neither adds to your real data.</span>
      {isBusy && <Busy>Simulating…</Busy>}
    </section>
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
      <button
        title="One page that participants open in a browser"
        onClick={() => attempt(() => confirmSaved(call('study:saveStudyPage', study)))}
      >
        <Globe /> Save as web page…
      </button>
      <span className="hint">Changes are kept on this machine.</span>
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
