import type { BrowserWindow } from 'electron'
import {
  beginSession,
  findParticipant,
  leaveSession,
  listUnfinished,
  resumeSession,
  saveSessionElsewhere,
  storeTrial,
  type SessionState,
} from '../../renderer/bridge/study-channels'
import { measured } from '../../renderer/domain/study/calibration'
import { groupBy } from '../../renderer/domain/group'
import { isSession, isTrial, lineOf, studyOf } from '../../renderer/domain/study/lines'
import { likenessOf } from '../../renderer/domain/study/session'
import { saveAs } from '../dialogs'
import { causeOf } from '../file-errors'
import { handle } from '../ipc'
import { DATA_EXTENSION } from './data-files'
import { LiveSession, newSession } from './live-session'
import { enter, leave, runningIn } from './running'
import { screenOf } from './screens'
import { settings } from './set-up'
import { stored } from './stored'

function sittingOf({
  session: { session, participant, time, study },
  progress,
}: LiveSession): SessionState {
  return { session, participant, time, study, progress }
}

/** Newest first. */
async function unfinished(): Promise<LiveSession[]> {
  const { entries } = await stored().read()
  const trials = groupBy(entries.filter(isTrial), ({ session }) => session)
  return entries
    .filter(isSession)
    .map((session) => new LiveSession(stored(), session, trials.get(session.session) ?? []))
    .filter(({ progress }) => progress.next)
    .toSorted((one, other) => other.session.time.localeCompare(one.session.time))
}

function sit(window: BrowserWindow, live: LiveSession): SessionState {
  enter(window, live)
  return sittingOf(live)
}

function writing<Value>(what: string, write: () => Value): Value {
  try {
    return write()
  } catch (error) {
    throw new Error(`${what} could not be saved in ${stored().folder}: ${causeOf(error)}.`)
  }
}

export function handleSittings(): void {
  handle(listUnfinished, async () =>
    (await unfinished())
      .map(sittingOf)
      .map((sitting) => ({ ...sitting, study: sitting.study.name })),
  )
  handle(findParticipant, async ({ study, participant }) => {
    const { entries } = await stored().read()
    const wanted = likenessOf(participant)
    return entries.find((one) => studyOf(one) === study && likenessOf(one.participant) === wanted)
      ?.participant
  })
  handle(beginSession, ({ study, participant }, window) => {
    const session = newSession(study, participant)
    writing('The session', () => stored().append([session]))
    return sit(window, new LiveSession(stored(), session, []))
  })
  handle(resumeSession, async (id, window) => {
    const live = (await unfinished()).find(({ session }) => session.session === id)
    if (!live) throw new Error('That session is complete, or has been deleted.')
    return sit(window, live)
  })
  handle(storeTrial, (seen, window) => {
    const observation = measured(seen, settings.read().calibration, screenOf(window))
    return writing('The trial', () => runningIn(window).live.record(observation))
  })
  handle(saveSessionElsewhere, async (_payload, window) => {
    const now = runningIn(window)
    const { session, entries, unsaved } = now.live
    const name = `${session.study.name} ${session.participant}${DATA_EXTENSION}`
    const saved = await saveAs(
      window,
      { title: 'Save the session', name },
      entries.map(lineOf).join(''),
    )
    if (saved) now.rescued = unsaved?.id
    return saved
  })
  handle(leaveSession, (_payload, window) => leave(window))
}
