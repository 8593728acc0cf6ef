import * as z from 'zod'
import { groupBy } from '../group'
import { NewerVersionError, upToDate, type Format } from '../versioned'
import { counted } from '../words'
import { sessionSchema, type Session } from './session'
import { trialSchema, type StoredTrial } from './trial'

/** A data file has one of these, as JSON, on each line. Files merge by the union of their lines. */
export type Entry = Session | StoredTrial

export interface Data {
  readonly entries: readonly Entry[]
  /** What could not be read, in a user's words. */
  readonly problems: readonly string[]
  /** Lines that were cut short, as a crash leaves them. */
  readonly notes: readonly string[]
}

// Compiled, it checks a large store much sooner. That waits for the first use, to keep the start light.
let entrySchema: z.ZodType<Entry> | undefined

const LINE_FORMATS: readonly Format[] = [
  { noun: 'session', name: 'tickworld-session', migrations: [] },
  { noun: 'trial', name: 'tickworld-trial', migrations: [] },
]

function isNewer(json: unknown): boolean {
  return LINE_FORMATS.some((format) => {
    try {
      upToDate(format, json)
      return false
    } catch (error) {
      return error instanceof NewerVersionError
    }
  })
}

export function unreadable(problem: string): Data {
  return { entries: [], problems: [problem], notes: [] }
}

export const isTrial = (entry: Entry): entry is StoredTrial => entry.format === 'tickworld-trial'
export const isSession = (entry: Entry): entry is Session => !isTrial(entry)
export const idOf = (entry: Entry): string => (isTrial(entry) ? entry.id : entry.session)
export const studyOf = (entry: Entry): string => (isTrial(entry) ? entry.study : entry.study.name)
export const lineOf = (entry: Entry): string => `${JSON.stringify(entry)}\n`

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

/** Every line that can be read. A bad line costs only itself. */
export function readLines(name: string, text: string): Data {
  entrySchema ??= z.compile(z.discriminatedUnion('format', [sessionSchema, trialSchema]))
  const entries: Entry[] = []
  const [torn, damaged, newer]: [number[], number[], number[]] = [[], [], []]
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim()
    if (line === '') continue
    const json = jsonOf(line)
    const entry = entrySchema.safeParse(json)
    if (entry.success) entries.push(entry.data)
    else if (json === undefined && line.startsWith('{')) torn.push(index + 1)
    else (isNewer(json) ? newer : damaged).push(index + 1)
  }
  const tell = (lines: number[], why: string): string[] =>
    lines.length === 0
      ? []
      : [`${name}: ${counted(lines.length, 'line')} left out, from line ${lines[0]}, as ${why}.`]
  return {
    entries,
    problems: [
      ...tell(damaged, 'damaged or not trial data'),
      ...tell(newer, 'from a newer version. Update Tickworld'),
    ],
    notes: tell(torn, 'cut short'),
  }
}

/** Each entry once, however many files hold it. */
export function merge(files: readonly Data[]): Data {
  const byId = new Map<string, Entry>()
  for (const { entries } of files)
    for (const entry of entries) if (!byId.has(idOf(entry))) byId.set(idOf(entry), entry)
  return {
    entries: [...byId.values()],
    problems: files.flatMap(({ problems }) => problems),
    notes: files.flatMap(({ notes }) => notes),
  }
}

/** Session by session as they began, and within each as they ran, whatever the clock did. */
export function trialsInOrder(entries: readonly Entry[]): StoredTrial[] {
  const sessions = [...groupBy(entries.filter(isTrial), ({ session }) => session).values()]
  const began = ([first]: StoredTrial[]): string => `${first?.time} ${first?.session}`
  return sessions
    .map((trials) => trials.toSorted((one, other) => one.number - other.number))
    .toSorted((one, other) => (began(one) < began(other) ? -1 : 1))
    .flat()
}

export function warningsOf({ problems, notes }: Data): string[] {
  return [...problems, ...notes]
}
