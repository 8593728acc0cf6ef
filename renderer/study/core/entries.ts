import { groupBy } from '../../domain/group'
import { counted } from '../../domain/words'
import { activeDecisions, type ActiveDecisions, type Decision } from './decisions'
import { markIfExcluded, NO_RULE, type StudyExclusions } from './exclusion'
import { mapWithPauses, noPause, type Pause } from './pause'
import { progressOf, type Session } from './session'
import type { Trial } from './trial'

/** A line of a data file that holds a participant's data. */
export type DataEntry = Session | Trial

/** The contents of one or more data files. Merging files takes the union of their lines. */
export interface StudyData {
  readonly entries: readonly DataEntry[]
  readonly decisions: readonly Decision[]
  /** Messages about what could not be read. */
  readonly problems: readonly string[]
  /** Messages that are not errors, such as about a line that a crash cut short. */
  readonly notes: readonly string[]
}

export const NO_DATA: StudyData = { entries: [], decisions: [], problems: [], notes: [] }

export const isTrial = (entry: DataEntry): entry is Trial => entry.format === 'tickworld-trial'
export const isSession = (entry: DataEntry): entry is Session => !isTrial(entry)
export const idOf = (entry: DataEntry): string => (isTrial(entry) ? entry.id : entry.session)
export const studyOf = (entry: DataEntry): string =>
  isTrial(entry) ? entry.study : entry.study.name

export function fileWarningsOf({ problems, notes }: StudyData): string[] {
  return [...problems, ...notes]
}

/** Each line once, however many files hold it. */
export async function mergeData(
  files: readonly StudyData[],
  pause: Pause = noPause,
): Promise<StudyData> {
  const byId = new Map<string, DataEntry>()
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
export function applyDecisions(data: StudyData): StudyData {
  const { names, withdrawn } = activeDecisions(data.decisions)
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

/** One session's lines. `session` is missing for single trials, or if its line was damaged. */
export interface StoredSession {
  readonly id: string
  readonly study: string
  readonly participant: string
  readonly session: Session | undefined
  readonly trials: readonly Trial[]
}

/** Sessions are ordered by their start, and trials by number, since the clock may have been changed. */
export async function storedSessionsOf(
  entries: readonly DataEntry[],
  pause: Pause = noPause,
): Promise<StoredSession[]> {
  const storedSessions = await mapWithPauses(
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

export const sessionLinesIn = (storedSessions: readonly StoredSession[]): Session[] =>
  storedSessions.flatMap(({ session }) => session ?? [])

/** Whether every planned trial has a valid answer, as far as can be told. */
export function isComplete({ session, trials }: StoredSession): boolean {
  const progress = session && progressOf(session, trials)
  return !progress || (!progress.next && progress.givenUp === 0)
}

/** A participant is excluded with all their sessions, including those that arrive later. */
export function exclusionsOf(
  study: string,
  storedSessions: readonly StoredSession[],
  { rules, equipment, reasons }: ActiveDecisions,
): StudyExclusions {
  const people = new Map<string, string>()
  for (const one of storedSessions) {
    const reason = one.study === study && reasons.get(one.id)
    if (reason) people.set(one.participant, reason)
  }
  return { rule: rules.get(study) ?? NO_RULE, equipment: equipment.get(study) ?? [], people }
}

export function applyExclusions(
  storedSession: StoredSession,
  exclusions: StudyExclusions,
): StoredSession {
  const isWhole = !exclusions.rule.completeOnly || isComplete(storedSession)
  return {
    ...storedSession,
    trials: storedSession.trials.map((trial) => markIfExcluded(trial, exclusions, isWhole)),
  }
}
