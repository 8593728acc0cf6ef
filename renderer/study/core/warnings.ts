import { groupBy } from '../../domain/group'
import { counted } from '../../domain/words'
import type { StoredSession } from './entries'
import { ruleInWords, type StudyExclusions } from './exclusion'
import { labelOf, levelInWords } from './factors'
import { mapWithPauses, noPause, type Pause } from './pause'
import { normalizedId, progressOf } from './session'
import { designText } from './study-file'
import { isAnalysed, idsInOrder } from './summary'
import { isSimulated, SINGLE_TRIALS } from './trial'

const MAX_NAMED = 50
const SIMULATED =
  'These results are simulated. The participants are scripted, and their effects are built in.'

/** A list of quoted IDs. A very long list is cut, but never an ID. */
export function idsInWords(ids: readonly string[]): string {
  const more = ids.length > MAX_NAMED ? `, and ${ids.length - MAX_NAMED} more` : ''
  return (
    ids
      .slice(0, MAX_NAMED)
      .map((id) => `“${id}”`)
      .join(', ') + more
  )
}

/** Such as: errors over 150 px, device touch, “P3” (fell asleep). Empty if nothing is excluded. */
export function exclusionsInWords({ rule, equipment, people }: StudyExclusions): string {
  return [
    ruleInWords(rule),
    ...equipment.map(
      ({ column, level }) => `${labelOf(column).toLowerCase()} ${levelInWords(column, level)}`,
    ),
    ...[...people].map(([id, reason]) => `“${id}” (${reason})`),
  ]
    .filter(Boolean)
    .join(', ')
}

function warnAbout(
  sessions: readonly { participant: string }[],
  what: string,
  advice = '',
): string[] {
  const ids = idsInOrder(sessions)
  return ids.length === 0
    ? []
    : [`${counted(ids.length, 'ID')} ${what}: ${idsInWords(ids)}.${advice}`]
}

/** What an analyst should know before pooling these sessions. */
export async function poolingWarnings(
  storedSessions: readonly StoredSession[],
  pause: Pause = noPause,
): Promise<string[]> {
  const all = await mapWithPauses(
    storedSessions.filter(({ study }) => study !== SINGLE_TRIALS),
    ({ participant, session, trials }) => {
      const analysed = trials.filter(isAnalysed)
      const progress = session && progressOf(session, trials)
      return {
        participant,
        designs: [...new Set(analysed.map(({ design }) => design))],
        hasData: analysed.length > 0,
        hasDuplicates: new Set(analysed.map(({ item }) => item)).size < analysed.length,
        isUnfinished: progress?.next !== undefined,
        gaveUp: (progress?.givenUp ?? 0) > 0,
        hasNoPlan: !session,
      }
    },
    pause,
  )
  const kept = all.filter(({ hasData }) => hasData)
  const people = groupBy(kept, ({ participant }) => participant)
  const similarIds = [...groupBy([...people.keys()], normalizedId).values()].filter(
    ({ length }) => length > 1,
  )
  // Set-ups that differ only in the name of a group are one, once the names are joined.
  const setUps = new Map(storedSessions.map(({ session }) => [session?.design, session?.study]))
  const designs = new Set(
    [...new Set(kept.flatMap((facts) => facts.designs))].map((design) => {
      const study = setUps.get(design)
      return study ? designText(study) : design
    }),
  ).size
  const mixed = `These trials come from ${designs} different set-ups of this name. The design column tells them apart.`
  const weight =
    ' They weigh as much as the others, unless Exclusions leaves out incomplete sessions.'
  return [
    ...(storedSessions.some(({ id }) => isSimulated(id)) ? [SIMULATED] : []),
    ...(designs > 1 ? [mixed] : []),
    ...warnAbout(
      [...people.values()].filter(({ length }) => length > 1).flat(),
      'had several sessions, which are pooled',
    ),
    ...warnAbout(
      similarIds.flat().map((participant) => ({ participant })),
      'differ only in case or spaces, and count as different people',
      ' Rename one to join them.',
    ),
    ...warnAbout(
      kept.filter((one) => one.hasDuplicates),
      'ran one session on two machines, and both answers to a trial count',
    ),
    ...warnAbout(
      kept.filter((one) => one.isUnfinished),
      'did not finish',
      weight,
    ),
    ...warnAbout(
      kept.filter((one) => one.gaveUp),
      'had trials that were given up after five tries',
      weight,
    ),
    ...warnAbout(
      all.filter((one) => one.gaveUp && !one.hasData),
      'had trials that were given up, and no trial that counts',
    ),
    ...warnAbout(
      kept.filter((one) => one.hasNoPlan),
      'lost the first line of a session, so it may be incomplete',
    ),
  ]
}
