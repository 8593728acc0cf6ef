export interface Odds {
  /** For each horse, the chance that it alone crosses first. */
  readonly wins: readonly number[]
  readonly tie: number
  /** At index n, the chance that the race ends on the nth tick from now. */
  readonly lengths: readonly number[]
}

/** The sums stop when the chance that the race is still on falls below this. */
const NEGLIGIBLE = 1e-30

const JUST_BELOW_ONE = 1 - Number.EPSILON / 2

/** The chances of each total of one die, roll after roll. Only totals below `limit` are kept. */
class Totals {
  readonly #sides: number
  readonly #limit: number
  readonly #rows: Float64Array[] = [Float64Array.of(1)]
  /** The running sums of each row: at index n, the chance of a total below n. */
  readonly #below: Float64Array[] = []

  constructor(sides: number, limit: number) {
    this.#sides = sides
    this.#limit = limit
  }

  /** The chance that the total is still less than `gap` after so many rolls. */
  short(rolls: number, gap: number): number {
    const below = (this.#below[rolls] ??= runningSums(this.#after(rolls)))
    return below[Math.min(gap, below.length - 1)] ?? 0
  }

  /** The chance that this very roll is the one that reaches `gap`. */
  crossing(rolls: number, gap: number): number {
    const before = this.#after(rolls - 1)
    let ways = 0
    for (let need = 1; need <= Math.min(this.#sides, gap); need++)
      ways += (before[gap - need] ?? 0) * (this.#sides - need + 1)
    return ways / this.#sides
  }

  #after(rolls: number): Float64Array {
    const known = this.#rows[rolls]
    if (known) return known
    const before = this.#after(rolls - 1)
    const row = new Float64Array(Math.min(rolls * this.#sides + 1, this.#limit))
    for (let total = rolls; total < row.length; total++)
      row[total] = sum(before, total - this.#sides, total) / this.#sides
    this.#rows.push(row)
    return row
  }
}

function runningSums(row: Float64Array): Float64Array {
  const sums = new Float64Array(row.length + 1)
  for (let at = 0; at < row.length; at++) sums[at + 1] = (sums[at] ?? 0) + (row[at] ?? 0)
  return sums
}

function sum(row: Float64Array, from: number, below: number): number {
  const end = Math.min(below, row.length)
  let total = 0
  for (let at = Math.max(from, 0); at < end; at++) total += row[at] ?? 0
  return total
}

/**
 * Gives the exact odds for horses with these dice, from each one's gap to the line (1 to `farthest`).
 * Horses do not affect each other, so their chances multiply. Nothing is subtracted, so that even a
 * tiny chance keeps its digits. Keep the function: its tables make later answers much cheaper.
 */
export function oddsFor(
  dice: readonly number[],
  farthest: number,
): (gaps: readonly number[]) => Odds {
  const tables = new Map(dice.map((sides) => [sides, new Totals(sides, farthest)]))
  return (gaps) => {
    const lengths = [0]
    let wins = dice.map(() => 0)
    let tie = 0
    for (let tick = 1, stillOn = 1; stillOn > NEGLIGIBLE; tick++) {
      // Of the horses seen so far, on this tick: nobody crosses, one alone does, or several do.
      let [nobody, alone, several] = [1, [] as number[], 0]
      for (const [lane, sides] of dice.entries()) {
        const [totals, gap] = [tables.get(sides) as Totals, gaps[lane] ?? farthest]
        const [short, crossing] = [totals.short(tick, gap), totals.crossing(tick, gap)]
        several = several * (short + crossing) + added(alone) * crossing
        alone = [...alone.map((chance) => chance * short), nobody * crossing]
        nobody *= short
      }
      wins = wins.map((chance, lane) => chance + (alone[lane] ?? 0))
      tie += several
      lengths.push(added(alone) + several)
      stillOn = nobody
    }
    const outcomes = withExactCertainty([...wins, tie])
    return {
      wins: outcomes.slice(0, -1),
      tie: outcomes.at(-1) ?? 0,
      lengths: withExactCertainty(lengths),
    }
  }
}

/** Rounding errors leave a sum a little off. A chance is 1 if, and only if, all the others are 0. */
function withExactCertainty(chances: readonly number[]): number[] {
  const isCertain = chances.filter((chance) => chance > 0).length === 1
  return chances.map((chance) => (isCertain ? Math.sign(chance) : Math.min(chance, JUST_BELOW_ONE)))
}

function added(chances: readonly number[]): number {
  return chances.reduce((total, chance) => total + chance, 0)
}
