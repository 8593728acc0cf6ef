import { Play } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import type { Calibration } from '../../core/calibration'
import { MAX_ID_LENGTH } from '../../core/session'
import { forGroup, type Study } from '../../core/study'
import { call } from '../../../host/requests'
import { Select } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { RenamedGroups } from '../RenamedGroups'
import { Busy, PoolingNotice } from '../Status'
import { useEnrolment } from '../useEnrolment'
import { Overview } from './Overview'
import { Resume } from './Resume'
import { suggestId } from './suggest-id'
import type { FlowStart } from './ParticipantFlow'

interface RunTabProps {
  study: Study
  calibration: Calibration | null
  onStart: (flowStart: FlowStart) => void
}

export function RunTab({ study, calibration, onStart }: RunTabProps): ReactNode {
  const [typed, setTyped] = useState(suggestId)
  const [repeat, setRepeat] = useState<{ participant: string; group: string }>()
  const [isBusy, setBusy] = useState(false)
  const [chosen, choose] = useState<string>()
  const [enrolment, readEnrolment] = useEnrolment(study)
  const idInput = useRef<HTMLInputElement>(null)
  // A returning participant stays in their group. That applies only while their ID is in the field.
  const earlierGroup = study.groups.find(({ name }) => name === repeat?.group)?.name
  const group = chosen ?? earlierGroup ?? enrolment?.suggestedGroup ?? ''
  const groupOptions = study.groups.map(
    ({ name }, at) => [name, `${name} (${enrolment?.groupSizes[at] ?? '…'} so far)`] as const,
  )
  const isReady = !isBusy && (study.groups.length === 0 || group !== '')

  async function start(participant: string, isNew: boolean): Promise<void> {
    if (participant.trim() === '') throw new Error('Type a participant ID first.')
    setBusy(true)
    try {
      const earlier =
        isNew && (await call('study:findParticipant', { study: study.name, participant }))
      if (earlier) return setRepeat(earlier)
      await call('study:welcome')
      onStart({ study, participant, group })
    } finally {
      setBusy(false)
    }
  }

  return (
    <div className="stack start" data-single-click>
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
            ref={idInput}
            value={typed}
            maxLength={MAX_ID_LENGTH}
            autoComplete="off"
            onFocus={(event) => event.target.select()}
            onChange={(event) => {
              setTyped(event.target.value)
              setRepeat(undefined)
            }}
          />
          <button className="primary" disabled={!isReady}>
            <Play /> Start
          </button>
        </div>
        {study.groups.length > 0 && (
          <div className="row wrap">
            <label htmlFor="group">Group</label>
            <Select id="group" options={groupOptions} value={group} onChange={choose} />
            <span className="hint">
              The smallest group on this machine is suggested. A tie is decided at random.
            </span>
          </div>
        )}
        {isBusy && <Busy>Checking the ID…</Busy>}
        {repeat && (
          <div className="notice row wrap" role="alert">
            <span>
              {repeat.participant} has taken part before
              {repeat.group && `, in group ${repeat.group}`}. Start another session only if this is
              the same person.
            </span>
            <button
              type="button"
              onClick={() => {
                setRepeat(undefined)
                idInput.current?.focus()
              }}
            >
              Type another ID
            </button>
            <button
              type="button"
              disabled={!isReady}
              onClick={() => attempt(() => start(repeat.participant, false))}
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
      <RenamedGroups study={study.name} setUp={study} onChange={readEnrolment} />
      <PoolingNotice name={study.name} enrolment={enrolment} />
      <Overview study={forGroup(study, group)} calibration={calibration} />
    </div>
  )
}
