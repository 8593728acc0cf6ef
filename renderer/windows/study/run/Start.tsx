import { Play } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Calibration } from '../../../domain/study/calibration'
import { LONGEST_ID } from '../../../domain/study/session'
import { FEEDBACK, trialCount, type Study } from '../../../domain/study/study'
import { counted, rounded } from '../../../domain/words'
import { call } from '../../../host/requests'
import type { SessionState } from '../../../services/study/sessions'
import { attempt } from '../../../ui/toasts'
import { Busy } from '../Busy'
import { useScreen } from '../useScreen'
import { Resume } from './Resume'

interface StartProps {
  study: Study
  calibration: Calibration | null
  onStart: (state: SessionState) => void
}

/** Random, so that two machines do not give one ID to two people. */
function suggestId(): string {
  return `P${crypto.randomUUID().slice(0, 6).toUpperCase()}`
}

export function Start({ study, calibration, onStart }: StartProps): ReactNode {
  const [typed, setTyped] = useState(suggestId)
  const [repeat, setRepeat] = useState<string>()
  const [isBusy, setBusy] = useState(false)
  const screen = useScreen()

  async function start(participant: string, isNew: boolean): Promise<void> {
    if (participant.trim() === '') throw new Error('Type a participant ID first.')
    setBusy(true)
    try {
      const earlier =
        isNew && (await call('study:findParticipant', { study: study.name, participant }))
      if (earlier) setRepeat(earlier)
      else onStart(await call('study:beginSession', { study, participant }))
    } finally {
      setBusy(false)
    }
  }

  return (
    <div className="stack start">
      <Resume onResume={onStart} />
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault()
          attempt(() => start(typed, true))
        }}
      >
        <h2>Next participant</h2>
        <div className="row wrap">
          <label htmlFor="participant">Participant ID</label>
          <input
            id="participant"
            value={typed}
            maxLength={LONGEST_ID}
            autoComplete="off"
            onFocus={(event) => event.target.select()}
            onChange={(event) => {
              setTyped(event.target.value)
              setRepeat(undefined)
            }}
          />
          <button className="primary" disabled={isBusy}>
            <Play /> Start
          </button>
        </div>
        {isBusy && <Busy>Checking the ID…</Busy>}
        {repeat && (
          <div className="notice row wrap" role="alert">
            <span>
              {repeat} has taken part before. Type another ID, unless this is the same person.
            </span>
            <button
              type="button"
              disabled={isBusy}
              onClick={() => attempt(() => start(repeat, false))}
            >
              Start another session
            </button>
          </div>
        )}
        <p className="hint">
          The study fills the screen, and <kbd>Esc</kbd> pauses it. Each trial is saved before the
          next begins.
        </p>
      </form>
      <section className="card stack">
        <h2>What will happen</h2>
        <dl>
          <dt>Trials</dt>
          <dd>
            {counted(trialCount(study), study.list ? 'imported trial' : 'trial')}, after{' '}
            {study.practiceTrials} for practice
          </dd>
          <dt>Dots</dt>
          <dd>Shown for {rounded(study.showMs / 1000, 3)} s</dd>
          <dt>Breaks</dt>
          <dd>
            {study.breakEvery > 0 ? `After every ${counted(study.breakEvery, 'trial')}` : 'None'}
          </dd>
          <dt>Feedback</dt>
          <dd>{FEEDBACK[study.feedback]}</dd>
          <dt>Units</dt>
          <dd>
            {calibration && calibration.screen === screen
              ? `Pixels, millimetres, and degrees at ${calibration.viewingCm} cm`
              : 'Pixels. Calibrate this screen to add millimetres and degrees.'}
          </dd>
        </dl>
      </section>
    </div>
  )
}
