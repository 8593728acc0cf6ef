// What a program says of a race's outcome, in the assignment's words or its own.
import type { Race } from './rounds'
import { eventsOf, type EventOf } from './report'

export type ShownText = EventOf<'said'>

export interface RaceResult {
  readonly race: Race
  /** The lines that tell the outcome. */
  readonly lines: readonly ShownText[]
  /** Those lines, in a form to compare. */
  readonly gists: readonly string[]
}

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** What a line claims in the assignment's own words: a horse's number, or a tie. */
export function claimOf({ text }: ShownText): number | 'tie' | undefined {
  const winner = /^horse(\d+)isthewinner$/.exec(bare(text))?.[1]
  return winner ? Number(winner) : bare(text) === 'tie' ? 'tie' : undefined
}

/** Without the numbers that cannot be a horse's, such as a count of rounds. */
const gistOf = ({ text }: ShownText): string =>
  bare(text.replace(/\d[\d.,]*\d/g, '')) || text.trim()
export const withoutNumbers = (gist: string): string => gist.replace(/\d/g, '')

/** The lines after the last move, but for a commentary that ran all along. */
function lastWords(race: Race): ShownText[] {
  const during = race.events.slice(race.steps[0]?.index, race.steps.at(-1)?.index)
  const chatter = new Set(eventsOf(during, 'said').map((said) => withoutNumbers(gistOf(said))))
  return eventsOf(race.after, 'said').filter(
    (said) => claimOf(said) !== undefined || !chatter.has(withoutNumbers(gistOf(said))),
  )
}

export function resultsOf(races: readonly Race[]): RaceResult[] {
  const words = races.map(lastWords)
  const isAlwaysSaid = (said: ShownText): boolean =>
    words.every((lines) => lines.some((other) => gistOf(other) === gistOf(said)))
  const isVaried = words.some((lines) => !lines.every(isAlwaysSaid))
  return races.map((race, index) => {
    const all = words[index] ?? []
    const telling = all.filter((said) => claimOf(said) !== undefined || !isAlwaysSaid(said))
    const printed = telling.filter(({ isDrawn }) => !isDrawn)
    const choices = [
      printed.filter((said) => claimOf(said) !== undefined),
      printed,
      telling.filter((said) => claimOf(said) !== undefined),
      telling,
      // Where every race ends in the same words, those are all the result there is.
      isVaried ? [] : all.filter(({ isDrawn }) => !isDrawn),
    ]
    const lines = choices.find((choice) => choice.length > 0) ?? []
    return { race, lines, gists: lines.map(gistOf) }
  })
}

export function quote({ location, isDrawn, text }: ShownText): string {
  return `${location ? `Line ${location.line}` : 'It'} ${isDrawn ? 'drew' : 'printed'} '${text.trim()}'`
}
