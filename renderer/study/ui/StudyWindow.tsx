import { FolderOpen } from 'lucide-react'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import picture from '../../../assets/cards/study.svg'
import type { Calibration } from '../core/calibration'
import { titleOf } from '../core/trial'
import { call } from '../../host/requests'
import type { ReplyOf } from '../../services'
import { Tabs } from '../../ui/Tabs'
import { attempt, notify } from '../../ui/toasts'
import { useNotice } from '../../ui/useCommands'
import { RunTab } from './run/RunTab'
import { ParticipantFlow, type FlowStart } from './run/ParticipantFlow'
import { CalibrateTab } from './setup/CalibrateTab'
import { SetUpTab } from './setup/SetUpTab'
import { useStudy } from './setup/useStudy'
import './study.css'

const Results = lazy(() => import('./results/Results'))

const TABS = ['Run', 'Set up', 'Calibrate', 'Results'] as const

/** The experimenter's tabs. The participant's screens replace them during a session. */
export function StudyWindow({ kept }: { kept: ReplyOf<'study:getSettings'> }): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Run')
  const [calibration, setCalibration] = useState(kept.calibration)
  const [flowStart, setFlowStart] = useState<FlowStart>()
  /** The study whose results are shown, if it is not the one that is set up. */
  const [otherStudy, setOtherStudy] = useState<string>()
  const editor = useStudy(kept)
  const { study } = editor
  const shown = otherStudy ?? study.name

  function goTo(name: typeof tab): void {
    setOtherStudy(undefined)
    setTab(name)
  }

  function showResults(name: string): void {
    setOtherStudy(name)
    setTab('Results')
  }

  function calibrate(changed: Calibration | null): void {
    setCalibration(changed)
    attempt(() => call('study:keepCalibration', changed))
  }

  useNotice('studyOpened', (opened) => {
    editor.replace('Open study', opened)
    goTo('Run')
    if (!flowStart) notify('info', `“${opened.name}” is ready to run.`)
  })

  if (flowStart) {
    const leave = (): void =>
      attempt(async () => (await call('study:leaveSession')) && setFlowStart(undefined))
    return <ParticipantFlow flowStart={flowStart} onLeave={leave} />
  }
  return (
    <main className="study">
      <header className="row">
        <img src={picture} alt="" />
        <h1>{titleOf(shown)}</h1>
        <button
          className="align-right"
          data-despite-typing
          onClick={() => attempt(() => call('study:openStudyFile'))}
        >
          <FolderOpen /> Open study…
        </button>
      </header>
      <Tabs label="Study" names={TABS} current={tab} onChange={goTo}>
        {tab === 'Run' && (
          <RunTab
            key={editor.replacements}
            study={study}
            calibration={calibration}
            onStart={setFlowStart}
          />
        )}
        {tab === 'Set up' && (
          <SetUpTab editor={editor} onTry={setFlowStart} onSimulated={showResults} />
        )}
        {tab === 'Calibrate' && <CalibrateTab calibration={calibration} onChange={calibrate} />}
        <Suspense>
          {tab === 'Results' && <Results study={shown} setUp={study} onShow={setOtherStudy} />}
        </Suspense>
      </Tabs>
    </main>
  )
}
