import { InputError } from '../domain/errors'
import type { Simulation } from '../domain/engine/simulation'
import { quoted } from '../domain/words'
import { balloon } from './balloon/model'
import { chase } from './chase/model'
import { midpoint } from './midpoint/model'
import { race } from './race/model'
import { sheep } from './sheep/model'

export const simulations: readonly Simulation[] = [race, balloon, sheep, midpoint, chase]

export function findSimulation(id: string): Simulation {
  const found = simulations.find((simulation) => simulation.id === id.trim().toLowerCase())
  if (found) return found
  const ids = simulations.map((simulation) => simulation.id).join(', ')
  throw new InputError(`There is no simulation ${quoted(id)}. Choose from: ${ids}.`)
}
