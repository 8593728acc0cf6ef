import * as z from 'zod'
import { groupBy } from '../../domain/group'
import { measured } from '../../domain/study/calibration'
import { isSession, isTrial, lineOf, studyOf } from '../../domain/study/lines'
import { likenessOf, participantSchema, type Progress } from '../../domain/study/session'
import { studySchema, type Study } from '../../domain/study/study'
import { observationSchema, sessionIdSchema } from '../../domain/study/trial'
import { causeOf } from '../file-errors'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { Host, HostWindow } from '../host'
import { DATA_EXTENSION } from './data-files'
import { LiveSession, newSession } from './live-session'
import { nameSchema } from './results'
import { enter, leave, runningIn } from './running'
import type { StudySettings } from './set-up'
import type { TrialStore } from './trial-store'

/** A session, as far as a page needs to know it. */
export interface SessionState {
  readonly session: string
  readonly participant: string
  readonly time: string
  readonly study: Study
  readonly progress: Progress
}

export type Unfinished = Omit<SessionState, 'study'> & { readonly study: string }

function stateOf(live: LiveSession): SessionState {
  const { session, participant, time, study } = live.session
  return { session, participant, time, study, progress: live.progress }
}

/** Newest first. */
async function unfinishedIn(store: TrialStore): Promise<LiveSession[]> {
  const { entries } = await store.read()
  const trials = groupBy(entries.filter(isTrial), ({ session }) => session)
  return entries
    .filter(isSession)
    .map((session) => new LiveSession(store, session, trials.get(session.session) ?? []))
    .filter(({ progress }) => progress.next)
    .toSorted((one, other) => other.session.time.localeCompare(one.session.time))
}

export default function handlers(host: Host, store: TrialStore, settings: StudySettings) {
  function run(window: HostWindow, live: LiveSession): SessionState {
    enter(host, window, live)
    return stateOf(live)
  }

  function writing<Value>(what: string, write: () => Value): Value {
    try {
      return write()
    } catch (error) {
      throw new Error(`${what} could not be saved in ${store.folder.place}: ${causeOf(error)}.`)
    }
  }

  return {
    listUnfinished: handler(z.void(), async (): Promise<Unfinished[]> => {
      const states = (await unfinishedIn(store)).map(stateOf)
      return states.map((state) => ({ ...state, study: state.study.name }))
    }),
    /** Answers with the ID as it was spelled before, if this study has had it. */
    findParticipant: handler(
      z.object({ study: nameSchema, participant: participantSchema }),
      async ({ study, participant }) => {
        const { entries } = await store.read()
        const wanted = likenessOf(participant)
        return entries.find(
          (one) => studyOf(one) === study && likenessOf(one.participant) === wanted,
        )?.participant
      },
    ),
    beginSession: handler(
      z.object({ study: studySchema, participant: participantSchema }),
      async ({ study, participant }, window) => {
        const session = await newSession(study, participant)
        writing('The session', () => store.append([session]))
        return run(window, new LiveSession(store, session, []))
      },
    ),
    resumeSession: handler(sessionIdSchema, async (id, window) => {
      const live = (await unfinishedIn(store)).find(({ session }) => session.session === id)
      if (!live) throw new Error('That session is complete, or has been deleted.')
      return run(window, live)
    }),
    /** Answers once the trial is on the disk. */
    storeTrial: handler(observationSchema, (seen, window) => {
      const observation = measured(seen, settings.read().calibration, window.screenName())
      return writing('The trial', () => runningIn(window).live.record(observation))
    }),
    saveSessionElsewhere: handler(z.void(), async (_nothing, window) => {
      const now = runningIn(window)
      const { session, entries, unsaved } = now.live
      const name = `${session.study.name} ${session.participant}${DATA_EXTENSION}`
      const lines = entries.map(lineOf).join('')
      const saved = await saveAs(window, { title: 'Save the session', name }, lines)
      if (saved) now.rescued = unsaved?.id
      return saved
    }),
    /** Answers whether the session was left. An unsaved trial takes a confirmation. */
    leaveSession: handler(z.void(), (_nothing, window) => leave(host, window)),
  }
}
