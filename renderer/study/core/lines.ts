// A data file has one session, trial or decision, as JSON, on each line.
import * as z from 'zod'
import {
  headerOf,
  NewerVersionError,
  migrate,
  type FileContents,
  type FileFormat,
} from '../../domain/versioned'
import { counted } from '../../domain/words'
import { decisionSchema, type Decision } from './decisions'
import { isSession, isTrial, type StudyData, type DataEntry } from './entries'
import { noPause, type Pause } from './pause'
import { sessionSchema } from './session'
import { studyFromVersion1 } from './study-file'
import { SINGLE_TRIALS, trialSchema } from './trial'

export interface DataLine {
  readonly text: string
  readonly isUtf8: boolean
}

const FAULTS = {
  damaged: 'damaged or not trial data',
  foreign: 'not UTF-8. Use the file as Tickworld wrote it, or save it as UTF-8',
  newer: 'from a newer version. Update Tickworld',
  torn: 'cut short',
}
type Fault = keyof typeof FAULTS

function sessionFromVersion1({ study, plan, ...session }: FileContents): FileContents {
  const times = { showMs: (study as FileContents).showMs, delayMs: 0, cells: {} }
  return {
    ...session,
    group: '',
    answers: {},
    study: studyFromVersion1(study),
    plan: (plan as FileContents[]).map((planned) => ({ ...planned, ...times })),
  }
}

function trialFromVersion1(trial: FileContents): FileContents {
  return { ...trial, group: '', answers: {}, cells: {}, delayMs: 0, waitedMs: null }
}

/** Studies ran only on the desktop. A single trial may have been played in a browser. */
function trialFromVersion2(trial: FileContents): FileContents {
  return { ...trial, host: trial.study === SINGLE_TRIALS ? null : 'desktop' }
}

const unchanged = (decision: FileContents): FileContents => decision

const LINE_FORMATS: readonly FileFormat[] = [
  { noun: 'session', name: 'tickworld-session', migrations: [sessionFromVersion1] },
  { noun: 'trial', name: 'tickworld-trial', migrations: [trialFromVersion1, trialFromVersion2] },
  { noun: 'decision', name: 'tickworld-decision', migrations: [unchanged, unchanged] },
]

// A compiled schema checks a large store much faster. It is compiled on first use, to keep start-up fast.
let lineSchema: z.ZodType<DataEntry | Decision> | undefined

export const lineOf = (content: DataEntry | Decision): string => `${JSON.stringify(content)}\n`

export function readLine({ text, isUtf8 }: DataLine): DataEntry | Decision | Fault {
  lineSchema ??= z.compile(
    z.discriminatedUnion('format', [sessionSchema, trialSchema, decisionSchema]),
  )
  try {
    const json = JSON.parse(text.trim()) as FileContents
    if (!isUtf8) return 'foreign'
    const format = LINE_FORMATS.find(({ name }) => name === json.format)
    if (!format) return 'damaged'
    const head = headerOf(format)
    const current = json.version === head.version ? json : { ...migrate(format, json), ...head }
    // A decision keeps the version of its kind.
    return lineSchema.parse(
      format.name === 'tickworld-decision' ? { ...current, version: json.version } : current,
    )
  } catch (error) {
    if (error instanceof NewerVersionError) return 'newer'
    return error instanceof SyntaxError && text.trim().startsWith('{') ? 'torn' : 'damaged'
  }
}

/**
 * A crash can leave a file's last line half written ("torn"), and that trial is then run again. So a
 * broken line in mid-file is put down to a crash only if no trial is missing around it.
 */
function leavesNoGap(before: DataEntry | undefined, after: DataEntry | Decision): boolean {
  if (after.format === 'tickworld-decision') return false
  if (!before) return isSession(after) || (after.study === SINGLE_TRIALS && after.number === 1)
  const last = isTrial(before) ? before.number : 0
  return isTrial(after) && after.session === before.session && after.number <= last + 1
}

const isUnclosed = (line: string): boolean =>
  !/[\r\n]$/.test(line) || line.split('{').length > line.split('}').length

/** Reads every valid line, and reports the others. `nameOf` names the file in a message. */
export async function readLines(
  lines: Iterable<DataLine>,
  nameOf: (entries: readonly DataEntry[]) => string,
  pause: Pause = noPause,
): Promise<StudyData> {
  const [entries, decisions]: [DataEntry[], Decision[]] = [[], []]
  const faults: { at: number; fault: Fault }[] = []
  /** The broken lines since the last valid one. */
  let broken: { at: number; fault: Fault }[] = []
  let at = 0
  let endsOpen = false
  for (const line of lines) {
    if (++at % 64 === 0) await pause()
    if (line.text.trim() === '') continue
    const read = readLine(line)
    if (read === 'torn') {
      broken.push({ at, fault: 'damaged' })
      endsOpen = isUnclosed(line.text)
    } else if (typeof read === 'string') {
      faults.push({ at, fault: read })
    } else {
      const fault = broken.length > 0 && leavesNoGap(entries.at(-1), read) ? 'torn' : 'damaged'
      for (const one of broken) faults.push({ ...one, fault })
      broken = []
      if (read.format === 'tickworld-decision') decisions.push(read)
      else entries.push(read)
    }
  }
  for (const one of broken)
    faults.push(endsOpen && one === broken.at(-1) ? { ...one, fault: 'torn' } : one)

  function messagesFor(fault: Fault): string[] {
    const found = faults.filter((one) => one.fault === fault).toSorted((a, b) => a.at - b.at)
    if (!found[0]) return []
    return [
      `${nameOf(entries)}: ${counted(found.length, 'line')} left out, from line ${found[0].at}, as ${FAULTS[fault]}.`,
    ]
  }
  const problems = [...messagesFor('damaged'), ...messagesFor('foreign'), ...messagesFor('newer')]
  return { entries, decisions, problems, notes: messagesFor('torn') }
}
