import * as z from 'zod'
import { idsInWords } from '../core/warnings'
import { activeDecisions, groupKey, withdrawalsOf, type Decision } from '../core/decisions'
import {
  applyDecisions,
  isTrial,
  mergeData,
  storedSessionsOf,
  studyOf,
  fileWarningsOf,
  type StudyData,
  type StoredSession,
} from '../core/entries'
import { idsInOrder } from '../core/summary'
import { causeOf } from '../../services/file-errors'
import { handler } from '../../services/handler'
import type { HostWindow } from '../../services/host'
import { yieldIfBusy } from '../../services/next-task'
import { DATA_EXTENSION } from './data-files'
import { arrivalsOf, readHandedIn } from './handed-in'
import type { SingleTrials } from './single-store'
import type { StoreContents, TrialStore } from './trial-store'

const whose = (storedSessions: readonly StoredSession[]): string =>
  idsInWords(idsInOrder(storedSessions))

/** Another machine's decisions never replace an exclusion or a group's name here, hide a session here or bring one back. */
function decisionsToAdopt(theirs: StudyData, here: StoreContents): Decision[] {
  const [ours, others] = [activeDecisions(here.decisions), activeDecisions(theirs.decisions)]
  const known = new Set([...here.decisions, ...here.storedSessions].map(({ id }) => id))
  return theirs.decisions.filter((one) => {
    if (known.has(one.id)) return false
    if (one.kind === 'rule') return !ours.rules.has(one.study)
    if (one.kind === 'group') return !ours.groups.has(groupKey(one))
    if (one.kind === 'equipment') return !ours.equipment.has(one.study)
    if (one.kind === 'exclusion')
      return !ours.reasons.has(one.session) && !ours.withdrawn.has(one.session)
    if (one.kind === 'rename') return !ours.withdrawn.has(one.session)
    return one.withdrawn && others.withdrawn.has(one.session) && !known.has(one.session)
  })
}

export default function handlers(store: TrialStore, singles: SingleTrials) {
  async function askAboutWithdrawn(window: HostWindow, theirs: StudyData): Promise<void> {
    const { withdrawn } = activeDecisions((await store.read()).decisions)
    const returning = await storedSessionsOf(
      theirs.entries.filter(({ session }) => withdrawn.has(session)),
    )
    if (returning.length === 0) return
    const message = `The data of ${whose(returning)} was withdrawn on this machine. Bring it back? Cancel imports only the rest.`
    if (!(await window.confirm({ message, action: 'Bring it back' }))) return
    await store.decide(withdrawalsOf(returning, false))
  }

  async function add(theirs: StudyData): Promise<{ data: StudyData; added: number }> {
    try {
      await store.adopt(decisionsToAdopt(theirs, await store.read()))
      const data = applyDecisions({ ...theirs, decisions: (await store.read()).decisions })
      await yieldIfBusy()
      return { data, added: (await store.add(data.entries)).filter(isTrial).length }
    } catch (error) {
      throw new Error(`The data could not be stored: ${causeOf(error)}.`)
    }
  }

  return {
    importData: handler(z.void(), async (_nothing, window) => {
      const files = await window.pickFiles({
        title: 'Import data from other machines',
        filter: {
          name: 'Trial data, or a zip of it',
          extensions: [DATA_EXTENSION.slice(1), 'zip'],
        },
        multiple: true,
      })
      if (files.length === 0) return undefined
      const each = await readHandedIn(files)
      const theirs = await mergeData(each, yieldIfBusy)
      const before = (await store.read()).storedSessions
      await askAboutWithdrawn(window, theirs)
      const { data, added } = await add(theirs)
      singles.announce()
      const { withdrawn } = activeDecisions(theirs.decisions)
      const after = (await store.read()).storedSessions
      const { newcomers, warnings } = arrivalsOf(each, before, after)
      const gone = after.filter(({ id }) => withdrawn.has(id))
      const advice =
        gone.length === 0
          ? []
          : [
              `${whose(gone)} withdrew on the other machine. Use the bin to delete the data here too.`,
            ]
      return {
        added,
        newcomers,
        known: data.entries.filter(isTrial).length - added,
        study: data.entries[0] && studyOf(data.entries[0]),
        problems: [...advice, ...warnings, ...fileWarningsOf(data)],
      }
    }),
  }
}
