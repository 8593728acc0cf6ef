import type { Simulation } from '../domain/engine/simulation'
import { InputError } from '../domain/errors'
import { quoted } from '../domain/words'
import { balloon } from './balloon'
import { chase } from './chase'
import { midpoint } from './midpoint'
import { race } from './race'
import { sheep } from './sheep'

export const simulations: readonly [Simulation, ...Simulation[]] = [
  race,
  balloon,
  sheep,
  midpoint,
  chase,
]

export function findSimulation(id: string): Simulation {
  const found = simulations.find((simulation) => simulation.id === id.trim().toLowerCase())
  if (found) return found
  const ids = simulations.map((simulation) => simulation.id).join(', ')
  throw new InputError(`There is no simulation ${quoted(id)}. Choose from: ${ids}.`)
}
