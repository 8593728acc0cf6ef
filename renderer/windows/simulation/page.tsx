import type { ReactNode } from 'react'
import { Playback } from '../../domain/engine/playback'
import { call } from '../../host/requests'
import { findSimulation } from '../../simulations'
import { viewOf } from '../../simulations/views'
import { prefetchPictures } from '../../stage/pictures/settings'
import { addonsFor } from './addons'
import { printResults } from './print-results'
import { startRecording } from './record'
import { SimulationWindow } from './SimulationWindow'

export async function loadSimulationPage(): Promise<{
  default: () => ReactNode
  playback: Playback
}> {
  const launch = await call('simulation:getLaunch')
  const simulation = findSimulation(launch.simulation)
  prefetchPictures(simulation.spriteSlots?.(launch.script.params) ?? [])
  const { default: View, addons: own } = await viewOf(simulation.id).load()
  const addons = addonsFor(simulation, own)
  const playback = new Playback(simulation, launch.script, launch.replayOf)
  playback.setInspected(launch.inspect)
  playback.setPlaying(!launch.inspect)
  playback.seek(launch.tick ?? 0)
  printResults(playback, launch.once)
  if (launch.record) startRecording(playback)
  return { default: () => <SimulationWindow {...{ playback, View, addons }} />, playback }
}
