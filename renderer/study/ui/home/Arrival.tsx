import { useState, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { ReplyOf } from '../../../services'
import { attempt } from '../../../ui/toasts'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { durationInWords } from '../../core/duration'
import type { Invitation } from '../../core/invitation'
import { MAX_ID_LENGTH } from '../../core/session'
import type { Study } from '../../core/study'
import { ParticipantCard, PrimaryButton } from '../run/ParticipantCard'
import type { FlowStart } from '../run/ParticipantFlow'
import { trialPosition } from '../run/Resume'
import { savedInWords } from '../run/saved-words'
import { suggestId } from '../run/suggest-id'

type EarlierSession = NonNullable<ReplyOf<'atHome:findSession'>>

interface ArrivalProps {
  study: Study
  invitation: Invitation
  onStart: (flowStart: FlowStart) => void
}

/** The page's first screen. It starts a session, or goes back to the one that this browser has. */
export function Arrival({ study, invitation, onStart }: ArrivalProps): ReactNode {
  const groups = study.groups.map(({ name }) => name)
  const groupOf = (participant: string): Promise<string> =>
    call('atHome:assignGroup', { participant, groups, linked: invitation.group })
  const found = useAsyncValue(async () => {
    // The link's group holds from the moment that it is opened, so that editing it changes nothing.
    if (invitation.participant && invitation.group) await groupOf(invitation.participant)
    return call('atHome:findSession', invitation.participant)
  }, null)
  /** Null once the person says that the session is not theirs. */
  const [own, setOwn] = useState<EarlierSession | null>()
  const [typed, setTyped] = useState(() => invitation.participant ?? suggestId())
  const earlier = own === undefined ? found : own

  async function start(): Promise<void> {
    const participant = typed.trim()
    if (participant === '') throw new Error('Type your ID first.')
    const known = await call('atHome:findSession', participant)
    if (known) return setOwn(known)
    const group = await groupOf(participant)
    await call('study:welcome')
    onStart({ study, participant, group })
  }

  if (earlier === undefined) return null
  if (earlier) {
    const onOther = invitation.participant ? undefined : (): void => setOwn(null)
    return <Returning {...{ study, earlier, onStart, onOther }} />
  }
  return (
    <ParticipantCard
      title={study.name}
      buttons={<PrimaryButton onClick={() => attempt(start)}>Start</PrimaryButton>}
    >
      <p>
        This takes {durationInWords(study)}. The page sends nothing anywhere: at the end, you save
        one file and hand it in.
      </p>
      {invitation.participant ? (
        <p>Your ID is {invitation.participant}.</p>
      ) : (
        <label className="row wrap">
          Participant ID
          <input
            value={typed}
            maxLength={MAX_ID_LENGTH}
            autoComplete="off"
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && attempt(start)}
          />
          <span className="hint">Keep this one, unless you were given an ID.</span>
        </label>
      )}
    </ParticipantCard>
  )
}

interface ReturningProps extends Omit<ArrivalProps, 'invitation'> {
  earlier: EarlierSession
  onOther?: () => void
}

function Returning({ study, earlier, onStart, onOther }: ReturningProps): ReactNode {
  const { session, participant, progress } = earlier
  const [savedAs, setSavedAs] = useState<string>()
  const save = (): void =>
    attempt(async () => setSavedAs(await call('atHome:saveSession', session)))
  const resume = (): void =>
    attempt(async () => onStart(await call('study:resumeSession', session)))
  const buttons = (
    <>
      {progress.next ? (
        <PrimaryButton onClick={resume}>Continue</PrimaryButton>
      ) : (
        <PrimaryButton onClick={save}>Save a file to submit…</PrimaryButton>
      )}
      {onOther && <button onClick={onOther}>I am someone else</button>}
    </>
  )
  return (
    <ParticipantCard title={`Welcome back, ${participant}`} buttons={buttons}>
      <p role="status">
        {progress.next
          ? `Your answers to “${study.name}” are kept. ${trialPosition(progress)} is next.`
          : savedAs
            ? savedInWords(savedAs)
            : `You have finished “${study.name}”. If you have not handed in your file yet, save it now.`}
      </p>
    </ParticipantCard>
  )
}
