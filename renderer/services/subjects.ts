import { newSeed } from '../domain/engine/random'
import { freshScript } from '../domain/engine/run'
import type { SavedRun } from '../domain/engine/run-file'
import { findSimulation } from '../simulations'
import type { SimulationSubject } from './host'

/** A simulation at its defaults, on a new seed. */
export function freshRun(id: string): SavedRun {
  const simulation = findSimulation(id)
  return { simulation, script: freshScript(simulation.params.defaults, newSeed()) }
}

/** A set-up opens ready to play. A run opens paused, in the workbench. */
export function subjectFor({ simulation, script }: SavedRun): SimulationSubject {
  const inspect = script.length > 0 || script.inputs.length > 0
  return { page: 'simulation', launch: { simulation: simulation.id, script, once: false, inspect } }
}
