import type { ReactNode } from 'react'
import { call } from '../../host/requests'
import { getSceneLaunch } from '../../bridge/scene-channels'
import { Playback } from '../../domain/engine/playback'
import { findSimulation } from '../../simulations'
import { loadView } from '../../stage/view'
import { addonsFor } from './addons'
import { keepRecord } from './record'
import { printResults } from './results'
import { SimulationWindow } from './SimulationWindow'

const launch = await call(getSceneLaunch)
const simulation = findSimulation(launch.simulation)
const View = await loadView(simulation.id)
const addons = addonsFor(simulation)
const playback = new Playback(simulation, launch.script)
playback.setPlaying(!launch.inspect)
printResults(playback, launch.once)
if (launch.record) keepRecord(playback)

export default function ScenePage(): ReactNode {
  return (
    <SimulationWindow
      {...{ playback, View, addons }}
      openAtFirst={launch.inspect ? ['workbench'] : []}
    />
  )
}
