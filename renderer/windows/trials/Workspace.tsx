import { useMemo, useState, type ReactNode } from 'react'
import { quantitiesOf } from '../../domain/batch/quantities'
import type { Sweep } from '../../domain/batch/sweep'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { Tabs } from '../../ui/Tabs'
import { Repeat } from './Repeat'
import { firstSweep } from './suggestions'
import { SweepTab } from './SweepTab'

const TABS = ['Repeat', 'Sweep'] as const

/** The two kinds of experiment. What is chosen in one is still there after a visit to the other. */
export function Workspace({
  simulation,
  settings,
}: {
  simulation: Simulation
  settings: Params
}): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Repeat')
  const [followed, follow] = useState('')
  const [sweeps, setSweeps] = useState<Readonly<Record<string, Sweep>>>({})
  const quantities = useMemo(() => quantitiesOf(simulation, settings), [simulation, settings])
  const at = Math.max(
    quantities.findIndex(({ name }) => name === followed),
    0,
  )
  const subject = { simulation, settings, quantities, at, onFollow: follow }
  const sweep = useMemo(() => sweeps[simulation.id] ?? firstSweep(simulation), [sweeps, simulation])

  return (
    <div className="workspace">
      <Tabs label="Kind of experiment" names={TABS} current={tab} onChange={setTab}>
        {tab === 'Repeat' ? (
          <Repeat {...subject} />
        ) : sweep ? (
          <SweepTab
            {...subject}
            sweep={sweep}
            onSweep={(next) => setSweeps({ ...sweeps, [simulation.id]: next })}
          />
        ) : (
          <p>This simulation has no number to sweep.</p>
        )}
      </Tabs>
    </div>
  )
}
