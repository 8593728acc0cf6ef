import { useState, type ReactNode } from 'react'
import { settingsOf } from '../../domain/batch/settings'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { findSimulation, simulations } from '../../simulations'
import { useNotice } from '../../ui/useCommands'
import { SettingsPanel } from './SettingsPanel'
import './trials.css'
import { ExperimentTabs } from './ExperimentTabs'

const [FIRST] = simulations

export default function TrialsPage(): ReactNode {
  const [simulation, setSimulation] = useState<Simulation>(FIRST)
  // Each simulation keeps its settings while another is looked at.
  const [chosen, setChosen] = useState<Readonly<Record<string, Params>>>({
    [FIRST.id]: FIRST.params.defaults,
  })
  const settings = chosen[simulation.id] ?? {}

  function choose(next: Simulation, values: Params): void {
    setChosen({ ...chosen, [next.id]: settingsOf(next).parse(values) })
    setSimulation(next)
  }
  useNotice('trialsSubject', ({ simulation: id, params }) =>
    choose(findSimulation(id), { ...chosen[id], ...params }),
  )

  return (
    <main className="trials">
      <SettingsPanel
        simulation={simulation}
        settings={settings}
        onSimulation={(next) => choose(next, chosen[next.id] ?? {})}
        onChange={(values) => choose(simulation, values)}
      />
      <ExperimentTabs simulation={simulation} settings={settings} />
    </main>
  )
}
