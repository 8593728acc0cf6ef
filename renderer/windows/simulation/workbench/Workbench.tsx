import { Dices, RotateCcw } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { SeedBox } from '../../../workbench/SeedBox'
import { Tabs } from '../../../ui/Tabs'
import { InputList } from './InputList'
import { Parameters } from './Parameters'
import { Share } from './Share'
import { State } from './State'
import { TIME_CONTROLS } from './time-controls'
import '../../../workbench/workbench.css'

const TABS = { State, Parameters, Inputs: InputList, Share }
type TabName = keyof typeof TABS

export default function Workbench({ playback }: AddonProps): ReactNode {
  const [tab, setTab] = useState<TabName>('State')
  const recording = usePlayback(playback, () => playback.inRealTime)
  const seed = usePlayback(playback, () => playback.run.seed)
  const Tab = TABS[tab]
  // The state would give the answer away.
  if (recording) {
    return (
      <p className="panel-body">
        This trial is being recorded, so the time controls are off until it is answered.
      </p>
    )
  }
  return (
    <>
      <div className="workbench-head">
        <div className="row wrap">
          <SeedBox seed={seed} onChange={(typed) => playback.revise({ seed: typed })} />
          <button
            title="Start again on the same seed"
            onClick={() => TIME_CONTROLS.restart(playback)}
          >
            <RotateCcw /> Restart
          </button>
          <button
            title="Start again on a new seed"
            onClick={() => TIME_CONTROLS['new-seed'](playback)}
          >
            <Dices /> New seed
          </button>
        </div>
        {'isMeasuring' in playback.simulation && (
          <p className="hint">Trials played with the workbench open are not stored.</p>
        )}
      </div>
      <Tabs
        label="Workbench"
        names={Object.keys(TABS) as TabName[]}
        current={tab}
        onChange={setTab}
      >
        <Tab playback={playback} />
      </Tabs>
    </>
  )
}
