import type { ReactNode } from 'react'
import { settingsOf } from '../core/settings'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { findSimulation, simulations } from '../../simulations'
import { useStore } from '../../ui/store'
import { useNotice } from '../../ui/useCommands'
import { keptStore } from './kept'
import { SettingsPanel } from './SettingsPanel'
import './trials.css'
import { ExperimentTabs } from './ExperimentTabs'

const [FIRST] = simulations

const shownId = keptStore('simulation', FIRST.id)
/** Each simulation keeps its settings while another is looked at. */
const allSettings = keptStore<Readonly<Record<string, Params>>>('settings', {
  [FIRST.id]: FIRST.params.defaults,
})

function choose(next: Simulation, values: Params): void {
  allSettings.set({ ...allSettings.get(), [next.id]: settingsOf(next).parse(values) })
  shownId.set(next.id)
}

export default function TrialsPage(): ReactNode {
  const simulation = findSimulation(useStore(shownId))
  const chosen = useStore(allSettings)
  const settings = chosen[simulation.id] ?? {}

  useNotice('trialsChosen', ({ simulation: id, params }) =>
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
