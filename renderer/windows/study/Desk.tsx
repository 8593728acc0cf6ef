import { FolderOpen } from 'lucide-react'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import picture from '../../../assets/cards/study.svg'
import type { Calibration } from '../../domain/study/calibration'
import { titleOf } from '../../domain/study/trial'
import { call } from '../../host/requests'
import type { ReplyOf } from '../../services'
import { Tabs } from '../../ui/Tabs'
import { attempt, notify } from '../../ui/toasts'
import { useNotice } from '../../ui/useCommands'
import { Start } from './run/Start'
import { Visit, type Visitor } from './run/Visit'
import { Calibrate } from './setup/Calibrate'
import { SetUp } from './setup/SetUp'
import { useStudy } from './setup/useStudy'
import './study.css'

const Results = lazy(() => import('./results/Results'))

const TABS = ['Run', 'Set up', 'Calibrate', 'Results'] as const

/** The experimenter's tabs, which give way while a participant has the screen. */
export function Desk({ kept }: { kept: ReplyOf<'study:getSettings'> }): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Run')
  const [calibration, setCalibration] = useState(kept.calibration)
  const [visitor, setVisitor] = useState<Visitor>()
  /** Whose results show, if they are not the present study's. */
  const [other, setOther] = useState<string>()
  const editor = useStudy(kept)
  const { study } = editor
  const shown = other ?? study.name

  function goTo(name: typeof tab): void {
    setOther(undefined)
    setTab(name)
  }

  function calibrate(changed: Calibration | null): void {
    setCalibration(changed)
    attempt(() => call('study:keepCalibration', changed))
  }

  useNotice('studyOpened', (opened) => {
    editor.replace('Open study', opened)
    goTo('Run')
    if (!visitor) notify('info', `“${opened.name}” is ready to run.`)
  })

  if (visitor) {
    const leave = (): void =>
      attempt(async () => (await call('study:leaveSession')) && setVisitor(undefined))
    return <Visit visitor={visitor} onLeave={leave} />
  }
  return (
    <main className="study">
      <header className="row">
        <img src={picture} alt="" />
        <h1>{titleOf(shown)}</h1>
        <button
          className="push"
          data-despite-typing
          onClick={() => attempt(() => call('study:openStudyFile'))}
        >
          <FolderOpen /> Open study…
        </button>
      </header>
      <Tabs label="Study" names={TABS} current={tab} onChange={goTo}>
        {tab === 'Run' && (
          <Start
            key={editor.replacements}
            study={study}
            calibration={calibration}
            onStart={setVisitor}
          />
        )}
        {tab === 'Set up' && <SetUp editor={editor} />}
        {tab === 'Calibrate' && <Calibrate calibration={calibration} onChange={calibrate} />}
        <Suspense>
          {tab === 'Results' && (
            <Results key={shown} study={shown} setUp={study} onShow={setOther} />
          )}
        </Suspense>
      </Tabs>
    </main>
  )
}
