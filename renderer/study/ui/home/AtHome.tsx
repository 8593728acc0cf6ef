import { useMemo, useState, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import { useStore, type Store } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { invitationOf } from '../../core/invitation'
import type { Study } from '../../core/study'
import { ParticipantCard } from '../run/ParticipantCard'
import { ParticipantFlow, type FlowStart } from '../run/ParticipantFlow'
import '../study.css'
import { Arrival } from './Arrival'
import { CalibrationStep } from './CalibrationStep'

interface AtHomeProps {
  study: Study
  /** The link's parameters, as in `id=P07&group=A`. */
  link: string
  isInMemory: Store<boolean>
}

/** A study's web page: the participant's screens, with no experimenter. */
export function AtHome({ study, link, isInMemory }: AtHomeProps): ReactNode {
  const invitation = useMemo(() => invitationOf(study, new URLSearchParams(link)), [study, link])
  const [flowStart, setFlowStart] = useState<FlowStart>()
  const leave = (): void =>
    attempt(async () => (await call('study:leaveSession')) && setFlowStart(undefined))
  return (
    <div className="at-home">
      {useStore(isInMemory) && (
        <p role="alert" className="not-kept">
          This browser is not keeping your answers. Do not close or reload the page until you have
          finished and saved your file.
        </p>
      )}
      {flowStart ? (
        <ParticipantFlow flowStart={flowStart} lastStep={CalibrationStep} onLeave={leave} />
      ) : (
        <main className="session" data-single-click>
          {invitation.problem ? (
            <ParticipantCard title="This link has a mistake" buttons={null}>
              <p role="alert">{invitation.problem} Please ask the person who sent it to you.</p>
            </ParticipantCard>
          ) : (
            <Arrival study={study} invitation={invitation} onStart={setFlowStart} />
          )}
        </main>
      )}
    </div>
  )
}
