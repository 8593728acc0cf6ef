import { useMemo, type ReactNode } from 'react'
import { quantitiesOf } from '../core/quantities'
import type { Sweep } from '../core/sweep'
import { Tabs } from '../../ui/Tabs'
import { keptStore, useKept } from './kept'
import { RepeatTab } from './RepeatTab'
import { defaultSweep } from './suggestions'
import { SweepTab } from './SweepTab'
import type { TrialsTabProps } from './tab-props'

const TABS = ['Repeat', 'Sweep'] as const

const keptTab = keptStore<(typeof TABS)[number]>('tab', 'Repeat')
const keptPlotted = keptStore('plotted', '')
const keptSweeps = keptStore<Readonly<Record<string, Sweep>>>('sweeps', {})

type ExperimentTabsProps = Pick<TrialsTabProps, 'simulation' | 'settings'>

/** The Repeat and Sweep tabs. Their state is kept here, so that it survives a change of tab. */
export function ExperimentTabs({ simulation, settings }: ExperimentTabsProps): ReactNode {
  const [tab, setTab] = useKept(keptTab)
  const [plottedName, setPlottedName] = useKept(keptPlotted)
  const [sweeps, setSweeps] = useKept(keptSweeps)
  const quantities = useMemo(() => quantitiesOf(simulation, settings), [simulation, settings])
  const plottedIndex = Math.max(
    quantities.findIndex(({ name }) => name === plottedName),
    0,
  )
  const tabProps = { simulation, settings, quantities, plottedIndex, onPlot: setPlottedName }
  const sweep = useMemo(
    () => sweeps[simulation.id] ?? defaultSweep(simulation),
    [sweeps, simulation],
  )

  return (
    <div className="experiment-tabs">
      <Tabs label="Kind of experiment" names={TABS} current={tab} onChange={setTab}>
        {tab === 'Repeat' ? (
          <RepeatTab {...tabProps} />
        ) : sweep ? (
          <SweepTab
            {...tabProps}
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
