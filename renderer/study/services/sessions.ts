import * as z from 'zod'
import { withCalibration, type Calibration } from '../core/calibration'
import { lineOf } from '../core/lines'
import type { DataEntry } from '../core/entries'
import type { Session, SessionProgress } from '../core/session'
import { forGroup, studySchema, type Study } from '../core/study'
import {
  observationSchema,
  type Observation,
} from '../../simulations/midpoint/recording/observation'
import { sessionIdSchema } from '../core/trial'
import { causeOf } from '../../services/file-errors'
import { saveAs } from '../../services/files'
import { handler } from '../../services/handler'
import type { Host, HostWindow } from '../../services/host'
import { DATA_EXTENSION } from './data-files'
import { sessionRequestSchema, LiveSession, newSession } from './live-session'
import { attachSession, detachSession, windowSessionOf, showWelcome } from './window-session'
import type { TrialStore } from './trial-store'

/** A session, as far as a page needs to know it. */
export interface SessionState {
  readonly participant: string
  /** As this participant's group gets it. */
  readonly study: Study
  readonly progress: SessionProgress
  /** The experimenter is trying the study, and nothing is stored. */
  readonly isTryOut?: boolean
}

const TRY_OUT = { practice: 1, main: 3 }
const NO_STORE = { append() {}, has: () => true }

/** Saves a session's lines as the file that a participant hands in. */
export function saveSessionFile(
  window: HostWindow,
  { study, participant }: Session,
  entries: readonly DataEntry[],
): Promise<string | undefined> {
  const name = `${study.name} ${participant}${DATA_EXTENSION}`
  return saveAs(window, { title: 'Save the session', name }, entries.map(lineOf).join(''))
}

export default function handlers(
  host: Host,
  store: TrialStore,
  settings: { read(): { calibration: Calibration | null } },
) {
  /** Read as a session begins, so that no trial waits for the settings. */
  let calibration: Calibration | null = null

  function run(window: HostWindow, live: LiveSession): SessionState {
    calibration = settings.read().calibration
    attachSession(host, window, live)
    const { participant, study, group } = live.session
    return { participant, study: forGroup(study, group), progress: live.progress }
  }

  function writing<Value>(what: string, write: () => Value): Value {
    try {
      return write()
    } catch (error) {
      throw new Error(`${what} could not be saved in ${store.folder.path}: ${causeOf(error)}.`)
    }
  }

  const calibrated = (seen: Observation, window: HostWindow): Observation =>
    withCalibration(seen, calibration, window.screenName())

  return {
    /** For the consent, the questions and the instructions. Nothing is stored until the session begins. */
    welcome: handler(z.void(), (_nothing, window) => showWelcome(window)),
    beginSession: handler(sessionRequestSchema, async (request, window) => {
      const session = await newSession(request)
      writing('The session', () => store.append([session]))
      return run(window, new LiveSession(store, session, []))
    }),
    /** The first few trials, as the first group gets them. */
    trySession: handler(studySchema, async (study, window): Promise<SessionState> => {
      const group = study.groups[0]?.name ?? ''
      const session = await newSession({ study, participant: 'try-out', group, answers: {} })
      const plan = [
        ...session.plan.filter(({ block }) => block === 0).slice(0, TRY_OUT.practice),
        ...session.plan.filter(({ block }) => block > 0).slice(0, TRY_OUT.main),
      ]
      return { ...run(window, new LiveSession(NO_STORE, { ...session, plan }, [])), isTryOut: true }
    }),
    resumeSession: handler(sessionIdSchema, async (id, window) => {
      const { session, trials = [] } =
        (await store.read()).storedSessions.find((one) => one.id === id) ?? {}
      const live = session && new LiveSession(store, session, trials)
      if (!live?.progress.next) throw new Error('That session is complete, or has been deleted.')
      return run(window, live)
    }),
    /** The trial as it is stored if the window closes, or its page crashes, before the answer. */
    noteDotsShown: handler(observationSchema, (seen, window) => {
      windowSessionOf(window).unanswered = calibrated(seen, window)
    }),
    /** Answers once the trial is on the disk. */
    storeTrial: handler(observationSchema, (seen, window) => {
      const now = windowSessionOf(window)
      now.unanswered = undefined
      return writing('The trial', () => now.live.record(calibrated(seen, window)))
    }),
    /** Saves a copy of the session, to submit or because the data folder cannot be written. */
    saveSession: handler(z.void(), async (_nothing, window) => {
      const now = windowSessionOf(window)
      const { session, entries, unsaved } = now.live
      const saved = await saveSessionFile(window, session, entries)
      if (saved) now.rescued = unsaved?.id
      return saved
    }),
    /** Answers whether the session was left. An unsaved trial takes a confirmation. */
    leaveSession: handler(z.void(), (_nothing, window) => detachSession(host, window)),
  }
}
