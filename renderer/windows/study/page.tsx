import './jitless'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import picture from '../../../assets/cards/study.svg'
import type { Calibration } from '../../domain/study/calibration'
import type { Study } from '../../domain/study/study'
import { checkStudy } from '../../domain/study/study-file'
import { call } from '../../host/requests'
import type { SessionState } from '../../services/study/sessions'
import { Tabs } from '../../ui/Tabs'
import { attempt } from '../../ui/toasts'
import { Session } from './run/Session'
import { Start } from './run/Start'
import { Calibrate } from './setup/Calibrate'
import { SetUp } from './setup/SetUp'
import './study.css'

const Results = lazy(() => import('./results/Results'))

const TABS = ['Run', 'Set up', 'Calibrate', 'Results'] as const

// A page that crashed in a session comes back in full screen.
await call('study:leaveSession')
const kept = await call('study:getSettings')

export default function StudyPage(): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Run')
  const [study, setStudy] = useState(kept.study)
  const [calibration, setCalibration] = useState(kept.calibration)
  const [state, setSitting] = useState<SessionState>()

  function changeStudy(changed: Study): void {
    const checked = checkStudy(changed)
    setStudy(checked)
    attempt(() => call('study:keepStudy', checked))
  }

  function calibrate(changed: Calibration | null): void {
    setCalibration(changed)
    attempt(() => call('study:keepCalibration', changed))
  }

  if (state) {
    const leave = (): void =>
      attempt(async () => (await call('study:leaveSession')) && setSitting(undefined))
    return <Session state={state} onLeave={leave} />
  }
  return (
    <main className="study">
      <header className="row">
        <img src={picture} alt="" />
        <h1>{study.name}</h1>
      </header>
      <Tabs label="Study" names={TABS} current={tab} onChange={setTab}>
        {tab === 'Run' && <Start study={study} calibration={calibration} onStart={setSitting} />}
        {tab === 'Set up' && <SetUp study={study} onChange={changeStudy} />}
        {tab === 'Calibrate' && <Calibrate calibration={calibration} onChange={calibrate} />}
        <Suspense>{tab === 'Results' && <Results current={study.name} />}</Suspense>
      </Tabs>
    </main>
  )
}
