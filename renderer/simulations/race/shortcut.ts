import { startingState } from '../../domain/engine/random'
import type { Row } from '../../domain/engine/simulation'
import { MAX_HORSES, type RaceParams } from './params'

// Every race uses the same two arrays, because making a typed array is slow.
const shared = { sidesOf: new Uint32Array(MAX_HORSES), gapOf: new Int32Array(MAX_HORSES) }

/**
 * The result of a race without its world, for trials. It makes the model's rolls in the model's
 * order, and keeps only each horse's gap to the finish line. To learn the rules, read model.ts.
 *
 * The generator's `next` and `between` are written out here so that their numbers stay in the
 * processor's registers. Each `| 0` tells the compiler that a number is a 32-bit integer.
 */
export function shortcut(
  { dice, distance }: RaceParams,
  seed: number,
  maxTicks: number,
): Row | undefined {
  const horses = dice.length
  const { sidesOf, gapOf } = shared
  sidesOf.set(dice)
  gapOf.fill(distance)
  // The two 64-bit words of xoroshiro128+, in halves.
  const state = startingState(seed)
  let aHigh = state[0] | 0
  let aLow = state[1] | 0
  let bHigh = state[2] | 0
  let bLow = state[3] | 0

  let ticks = 0
  let lane = 0
  let hasCrossed = false
  for (;;) {
    const draw = ((aLow + bLow) ^ (2 ** 31)) >>> 0
    const high = aHigh ^ bHigh
    const low = aLow ^ bLow
    const nextLow = (aLow << 24) ^ (aHigh >>> 8) ^ low ^ (low << 16)
    aHigh = (aHigh << 24) ^ (aLow >>> 8) ^ high ^ ((high << 16) | (low >>> 16))
    aLow = nextLow
    bHigh = (low << 5) ^ (high >>> 27)
    bLow = (high << 5) ^ (low >>> 27)

    const sides = sidesOf[lane] as number
    const offset = (draw % sides) | 0
    // Like `between`, it rejects a few of the very highest draws. The first test is the cheap one.
    if (draw > ~sides >>> 0 && draw - offset + sides > 2 ** 32) continue
    const gap = ((gapOf[lane] as number) - offset - 1) | 0
    gapOf[lane] = gap
    if (gap <= 0) hasCrossed = true

    lane = (lane + 1) | 0
    if (lane < horses) continue
    lane = 0
    ticks = (ticks + 1) | 0
    if (hasCrossed) break
  }
  return ticks > maxTicks ? undefined : { winner: winnerOf(gapOf, horses), ticks }
}

function winnerOf(gapOf: Int32Array, horses: number): number | 'tie' {
  let winner: number | 'tie' = 0
  for (let lane = 0; lane < horses; lane++)
    if ((gapOf[lane] as number) <= 0) winner = winner ? 'tie' : lane + 1
  return winner
}
