import { groupBy } from '../group'
import { counted, quoted } from '../words'
import { isSession, isTrial, type Entry } from './lines'
import { likenessOf, progressOf } from './session'
import { counts } from './summary'
import { SINGLE_TRIALS, type StoredTrial } from './trial'

function varieties(trials: readonly StoredTrial[], key: 'design' | 'session' | 'item'): number {
  return new Set(trials.map((trial) => trial[key])).size
}

function about(ids: readonly string[], what: string): string[] {
  return ids.length === 0
    ? []
    : [`${counted(ids.length, 'ID')} ${what}: ${quoted(ids.join(', '))}.`]
}

/** What an analyst should know before pooling the trials that count. */
export function cautionsFor(entries: readonly Entry[]): string[] {
  const trials = entries.filter(isTrial)
  const kept = trials.filter((trial) => counts(trial) && trial.study !== SINGLE_TRIALS)
  const people = groupBy(kept, ({ participant }) => participant)
  const idsWhose = (test: (own: StoredTrial[]) => boolean): string[] =>
    [...people].filter(([, own]) => test(own)).map(([id]) => id)

  const bySession = groupBy(trials, ({ session }) => session)
  const unfinished = new Set(
    entries
      .filter(isSession)
      .filter((one) => progressOf(one, bySession.get(one.session) ?? []).next)
      .map(({ session }) => session),
  )
  const hasTwice = (own: StoredTrial[]): boolean =>
    [...groupBy(own, ({ session }) => session).values()].some(
      (ones) => varieties(ones, 'item') < ones.length,
    )
  const alike = [...groupBy([...people.keys()], likenessOf).values()].filter(
    (ids) => ids.length > 1,
  )
  const designs = varieties(kept, 'design')
  const mixed = `These trials come from ${designs} different set-ups of this name. The design column tells them apart.`
  return [
    ...(designs > 1 ? [mixed] : []),
    ...about(
      idsWhose((own) => varieties(own, 'session') > 1),
      'had several sessions, which are pooled',
    ),
    ...about(alike.flat(), 'differ only in case or spaces, and count as different people'),
    ...about(
      idsWhose(hasTwice),
      'ran one session on two machines, and both answers to a trial count',
    ),
    ...about(
      idsWhose((own) => own.some(({ session }) => unfinished.has(session))),
      'did not finish, and will weigh as much as the others',
    ),
  ]
}
