import { groupBy } from '../group'
import { counted } from '../words'
import { decidedBy, type Decision } from './decisions'
import { judged, type Rule } from './exclusion'
import { mapPaced, noPause, type Pause } from './pace'
import { progressOf, type Session } from './session'
import type { Trial } from './trial'

export type Entry = Session | Trial

/** What some data files hold. Files merge by the union of their lines. */
export interface Data {
  readonly entries: readonly Entry[]
  readonly decisions: readonly Decision[]
  /** What could not be read, in a user's words. */
  readonly problems: readonly string[]
  /** What is worth a word and is no fault, such as a line that a crash cut short. */
  readonly notes: readonly string[]
}

export const NO_DATA: Data = { entries: [], decisions: [], problems: [], notes: [] }

export const isTrial = (entry: Entry): entry is Trial => entry.format === 'tickworld-trial'
export const isSession = (entry: Entry): entry is Session => !isTrial(entry)
export const idOf = (entry: Entry): string => (isTrial(entry) ? entry.id : entry.session)
export const studyOf = (entry: Entry): string => (isTrial(entry) ? entry.study : entry.study.name)

export function warningsOf({ problems, notes }: Data): string[] {
  return [...problems, ...notes]
}

/** Each line once, however many files hold it. */
export async function merge(files: readonly Data[], pause: Pause = noPause): Promise<Data> {
  const byId = new Map<string, Entry>()
  for (const { entries } of files) {
    await pause()
    for (const entry of entries) if (!byId.has(idOf(entry))) byId.set(idOf(entry), entry)
  }
  const decisions = new Map(files.flatMap((file) => file.decisions).map((one) => [one.id, one]))
  return {
    entries: [...byId.values()],
    decisions: [...decisions.values()],
    problems: files.flatMap(({ problems }) => problems),
    notes: files.flatMap(({ notes }) => notes),
  }
}

/** With the IDs as they were renamed, and without the sessions that were withdrawn. */
export function asDecided(data: Data): Data {
  const { names, withdrawn } = decidedBy(data.decisions)
  if (names.size + withdrawn.size === 0) return data
  const found = new Set<string>()
  const entries = data.entries.flatMap((entry) => {
    if (withdrawn.has(entry.session)) return found.add(entry.session) && []
    const participant = names.get(entry.session) ?? entry.participant
    return participant === entry.participant ? entry : { ...entry, participant }
  })
  const notes =
    found.size === 0 ? [] : [`${counted(found.size, 'session')} left out, as withdrawn.`]
  return { ...data, entries, notes: [...data.notes, ...notes] }
}

/** One session's lines. Its first is missing for single trials, or where it was damaged. */
export interface StoredSession {
  readonly id: string
  readonly study: string
  readonly participant: string
  readonly session: Session | undefined
  readonly trials: readonly Trial[]
}

/** Session by session as they began, and within each as they ran, whatever the clock did. */
export async function storedSessionsOf(
  entries: readonly Entry[],
  pause: Pause = noPause,
): Promise<StoredSession[]> {
  const storedSessions = await mapPaced(
    groupBy(entries, ({ session }) => session),
    ([id, own]): StoredSession => ({
      id,
      study: own[0] ? studyOf(own[0]) : '',
      participant: own[0]?.participant ?? '',
      session: own.find(isSession),
      trials: own.filter(isTrial).toSorted((one, other) => one.number - other.number),
    }),
    pause,
  )
  const began = ({ trials, session, id }: StoredSession): string =>
    `${(trials[0] ?? session)?.time} ${id}`
  return storedSessions.toSorted((one, other) => (began(one) < began(other) ? -1 : 1))
}

export const trialsIn = (storedSessions: readonly StoredSession[]): Trial[] =>
  storedSessions.flatMap(({ trials }) => trials)

/** Whether every planned trial has a valid answer, as far as can be told. */
export function isComplete({ session, trials }: StoredSession): boolean {
  const progress = session && progressOf(session, trials)
  return !progress || (!progress.next && progress.givenUp === 0)
}

export function underRule(storedSession: StoredSession, rule: Rule): StoredSession {
  const isWhole = !rule.completeOnly || isComplete(storedSession)
  return {
    ...storedSession,
    trials: storedSession.trials.map((trial) => judged(trial, rule, isWhole)),
  }
}
