import { newSeed } from '../domain/engine/random'
import { freshScript } from '../domain/engine/run'
import type { SavedRun } from '../domain/engine/run-file'
import { isPlayed } from '../domain/engine/scripts'
import { findSimulation } from '../simulations'
import type { SimulationRoute } from './host'

/** A simulation at its defaults, on a new seed. */
export function freshRun(id: string): SavedRun {
  const simulation = findSimulation(id)
  return { simulation, script: freshScript(simulation.params.defaults, newSeed()) }
}

/** A set-up opens ready to play. A run opens paused in the workbench, as a replay of `name`. */
export function routeFor({ simulation, script }: SavedRun, name?: string): SimulationRoute {
  const inspect = isPlayed(script)
  const replayOf = inspect ? name : undefined
  return {
    page: 'simulation',
    launch: { simulation: simulation.id, script, once: false, inspect, replayOf },
  }
}
