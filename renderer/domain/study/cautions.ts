import { groupBy } from '../group'
import { counted } from '../words'
import type { StoredSession } from './entries'
import { mapPaced, noPause, type Pause } from './pace'
import { likenessOf, progressOf } from './session'
import { designText } from './study-file'
import { counts, naturally } from './summary'
import { SINGLE_TRIALS } from './trial'

const MOST_NAMED = 50

/** Each ID whole. Only a very long list is cut. */
export function idsInWords(ids: readonly string[]): string {
  const more = ids.length > MOST_NAMED ? `, and ${ids.length - MOST_NAMED} more` : ''
  return (
    ids
      .slice(0, MOST_NAMED)
      .map((id) => `“${id}”`)
      .join(', ') + more
  )
}

function about(all: readonly string[], what: string, advice = ''): string[] {
  const ids = [...new Set(all)].toSorted(naturally)
  return ids.length === 0
    ? []
    : [`${counted(ids.length, 'ID')} ${what}: ${idsInWords(ids)}.${advice}`]
}

function factsOf({ participant, session, trials }: StoredSession): Facts {
  const kept = trials.filter(counts)
  const progress = session && progressOf(session, trials)
  return {
    participant,
    designs: [...new Set(kept.map(({ design }) => design))],
    counts: kept.length > 0,
    hasTwice: new Set(kept.map(({ item }) => item)).size < kept.length,
    isUnfinished: progress?.next !== undefined,
    gaveUp: (progress?.givenUp ?? 0) > 0,
    hasNoPlan: !session,
  }
}

interface Facts {
  readonly participant: string
  readonly designs: readonly string[]
  readonly counts: boolean
  readonly hasTwice: boolean
  readonly isUnfinished: boolean
  readonly gaveUp: boolean
  readonly hasNoPlan: boolean
}

/** What an analyst should know before pooling the trials that count. */
export async function cautionsFor(
  storedSessions: readonly StoredSession[],
  pause: Pause = noPause,
): Promise<string[]> {
  const all = await mapPaced(
    storedSessions.filter(({ study }) => study !== SINGLE_TRIALS),
    factsOf,
    pause,
  )
  const kept = all.filter((facts) => facts.counts)
  const ids = (some: readonly Facts[]): string[] => some.map(({ participant }) => participant)
  const people = groupBy(kept, ({ participant }) => participant)
  const alike = [...groupBy([...people.keys()], likenessOf).values()].filter(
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
    ...(designs > 1 ? [mixed] : []),
    ...about(
      ids([...people.values()].filter(({ length }) => length > 1).flat()),
      'had several sessions, which are pooled',
    ),
    ...about(
      alike.flat(),
      'differ only in case or spaces, and count as different people',
      ' Rename one to join them.',
    ),
    ...about(
      ids(kept.filter((one) => one.hasTwice)),
      'ran one session on two machines, and both answers to a trial count',
    ),
    ...about(ids(kept.filter((one) => one.isUnfinished)), 'did not finish', weight),
    ...about(
      ids(kept.filter((one) => one.gaveUp)),
      'had trials that were given up after five tries',
      weight,
    ),
    ...about(
      ids(all.filter((one) => one.gaveUp && !one.counts)),
      'had trials that were given up, and no trial that counts',
    ),
    ...about(
      ids(kept.filter((one) => one.hasNoPlan)),
      'lost the first line of a session, so it may be incomplete',
    ),
  ]
}
