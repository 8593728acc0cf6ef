import type { Chance } from '../../domain/engine/simulation'
import { winner, type RaceWorld } from './model'
import { oddsFor, type Odds } from './odds'
import type { RaceParams } from './params'
import { finishX, laneColour } from './track'

/** The tables reach the next multiple of this, so that near distances share them. */
const REACH = 600

// A sweep, a slider and the live bar all ask about the same dice again and again.
let kept: { readonly key: string; readonly odds: ReturnType<typeof oddsFor> } | undefined

/** The odds of a race, from the start or from each horse's gap to the line. */
export function raceOdds(
  { dice, distance }: RaceParams,
  gaps: readonly number[] = dice.map(() => distance),
): Odds {
  const farthest = Math.ceil(distance / REACH) * REACH
  const key = `${dice.join()} ${farthest}`
  if (kept?.key !== key) kept = { key, odds: oddsFor(dice, farthest) }
  return kept.odds(gaps)
}

/** The chance of each value of the `winner` column. */
export function winnerChances({ wins, tie }: Pick<Odds, 'wins' | 'tie'>): Chance[] {
  const horses = wins.map((chance, lane) => {
    const outcome = { name: `Horse ${lane + 1} wins`, colour: laneColour(lane) }
    return { value: lane + 1, chance, outcome }
  })
  return [...horses, { value: 'tie', chance: tie, outcome: { name: 'Tie', colour: 'var(--edge)' } }]
}

/** The same, for a race under way or over. */
export function chancesNow(world: RaceWorld, params: RaceParams): Chance[] {
  const gaps = world.horses.map(({ x }) => finishX(params.distance) - x)
  if (world.phase !== 'finished') return winnerChances(raceOdds(params, gaps))
  const won = winner(world, params)
  const wins = gaps.map((_gap, lane) => Number(won === lane + 1))
  return winnerChances({ wins, tie: Number(won === 'tie') })
}

export function exactChances(params: RaceParams): Record<'winner' | 'ticks', Chance[]> {
  const odds = raceOdds(params)
  const lengths = odds.lengths.map((chance, value) => ({ value, chance }))
  return { winner: winnerChances(odds), ticks: lengths.filter(({ chance }) => chance > 0) }
}
