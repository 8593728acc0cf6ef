// What a program says of a race's outcome, in the assignment's words or its own.
import { eventsOf, type EventOf } from './report'
import { bare, claimOf, type Race } from './rounds'

export type ShownText = EventOf<'said'>

export interface RaceResult {
  readonly race: Race
  /** The lines that tell the outcome. */
  readonly lines: readonly ShownText[]
  /** Those lines, in a form to compare. */
  readonly gists: readonly string[]
  /** The assignment's words, where they are drawn in the window at the end. */
  readonly drawn: readonly ShownText[]
}

/** Without the numbers that cannot be a horse's, such as a count of rounds. */
const gistOf = ({ text }: ShownText): string =>
  bare(text.replace(/\d[\d.,]*\d/g, '')) || text.trim()
const formOf = (said: ShownText): string => gistOf(said).replace(/\d/g, '')
const isClaim = (said: ShownText): boolean => claimOf(said) !== undefined
const isPrinted = ({ isDrawn }: ShownText): boolean => !isDrawn

/** The lines after the last move, but for a commentary that ran all along. */
function lastWords(race: Race): ShownText[] {
  const during = race.events.slice(race.steps[0]?.index, race.steps.at(-1)?.index)
  const chatter = new Set(eventsOf(during, 'said').map(formOf))
  return eventsOf(race.after, 'said').filter((said) => !chatter.has(formOf(said)))
}

export function resultsOf(races: readonly Race[]): RaceResult[] {
  const words = races.map(lastWords)
  const gists = words.map((lines) => new Set(lines.map(gistOf)))
  const isAlwaysSaid = (said: ShownText): boolean => gists.every((all) => all.has(gistOf(said)))
  const isVaried = words.some((lines) => !lines.every(isAlwaysSaid))
  return races.map((race, index) => {
    const all = words[index] ?? []
    const telling = all.filter((said) => !isAlwaysSaid(said))
    const drawn = all.filter((said) => said.isDrawn && isClaim(said))
    const choices = [
      // A result counts whenever it is printed, also in mid-race.
      eventsOf(race.events.slice(race.steps[0]?.index), 'said').filter(isPrinted).filter(isClaim),
      telling.filter(isPrinted),
      drawn,
      telling,
      // Where every race ends in the same words, those are all the result there is.
      isVaried ? [] : all.filter(isPrinted),
    ]
    const lines = choices.find((choice) => choice.length > 0) ?? []
    return { race, lines, gists: lines.map(gistOf), drawn }
  })
}

export function quote({ location, isDrawn, text }: ShownText): string {
  return `${location ? `Line ${location.line}` : 'It'} ${isDrawn ? 'drew' : 'printed'} '${text.trim()}'`
}
