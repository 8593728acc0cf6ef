import { useState, type ReactNode } from 'react'
import { useNotice } from '../../ui/useCommands'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { findSimulation } from '../../simulations'
import { race } from '../../simulations/race/model'
import { settingsOf } from '../../domain/batch/settings'
import { Settings } from './Settings'
import './trials.css'
import { Workspace } from './Workspace'

export default function TrialsPage(): ReactNode {
  const [simulation, setSimulation] = useState<Simulation>(race)
  // Each simulation keeps its settings while another is looked at.
  const [chosen, setChosen] = useState<Readonly<Record<string, Params>>>({
    [race.id]: race.params.defaults,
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
      <Settings
        simulation={simulation}
        settings={settings}
        onSimulation={(next) => choose(next, chosen[next.id] ?? {})}
        onChange={(values) => choose(simulation, values)}
      />
      <Workspace simulation={simulation} settings={settings} />
    </main>
  )
}
