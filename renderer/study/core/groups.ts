// A group that is renamed after people have run in it has two names in the data, until they are joined.
import { groupBy } from '../../domain/group'
import { groupKey, type ActiveDecisions, type StoredGroup } from './decisions'
import type { StoredSession } from './entries'
import type { Study } from './study'
import { isAnalysed } from './summary'

type GroupNames = ActiveDecisions['groups']

export function groupOf({ study, session, trials }: StoredSession): StoredGroup {
  const { design = '', group = '' } = session ?? trials[0] ?? {}
  return { study, design, group }
}

/** The session as it is analysed. Resuming it and copying it to another machine take it as stored. */
export function withGroupNames(stored: StoredSession, names: GroupNames): StoredSession {
  if (names.size === 0) return stored
  const own = groupOf(stored)
  const nameOf = (group: string): string => names.get(groupKey({ ...own, group })) ?? group
  const { session, trials } = stored
  const group = nameOf(own.group)
  return {
    ...stored,
    session: session && {
      ...session,
      group,
      study: {
        ...session.study,
        groups: session.study.groups.map((one) => ({ ...one, name: nameOf(one.name) })),
      },
    },
    trials: group === own.group ? trials : trials.map((trial) => ({ ...trial, group })),
  }
}

/** How many people have a trial that counts. */
export function peopleIn(storedSessions: readonly StoredSession[]): number {
  const withData = storedSessions.filter(({ trials }) => trials.some(isAnalysed))
  return new Set(withData.map(({ participant }) => participant)).size
}

/** Stored groups that count under the name `from`, and could count under `to`. */
export interface GroupChange {
  readonly from: string
  readonly to: string
  readonly people: number
  readonly groups: readonly StoredGroup[]
}

export interface RenamedGroups {
  /** From a name that the study has dropped, to one that it has gained. */
  readonly offers: readonly GroupChange[]
  /** From the name that a group was joined with, back to its own. */
  readonly joined: readonly GroupChange[]
}

/** What a group may have been renamed to. Two groups that ran side by side are never one. */
function newNamesOf(name: string, before: readonly string[], now: readonly string[]): string[] {
  if (name === '' || now.includes(name)) return []
  const gained = now.filter((one) => !before.includes(one))
  const inItsPlace = gained.filter((one) => now.indexOf(one) === before.indexOf(name))
  return inItsPlace.length > 0 && before.length === now.length ? inItsPlace : gained
}

/** Compares one study's stored sessions with its present groups. */
export function renamedGroups(
  storedSessions: readonly StoredSession[],
  present: Study['groups'],
  names: GroupNames,
): RenamedGroups {
  const now = present.map(({ name }) => name)
  const setUps = groupBy(storedSessions, (one) => groupOf(one).design)
  const all = [...setUps].flatMap(([design, sessions]) => {
    const study = sessions[0]?.study ?? ''
    const listed = sessions.find(({ session }) => session)?.session?.study.groups ?? []
    const members = groupBy(sessions, (one) => groupOf(one).group)
    const own = [...new Set([...listed.map(({ name }) => name), ...members.keys()])]
    const nameOf = (group: string): string => names.get(groupKey({ study, design, group })) ?? group
    return [...members].map(([group, inGroup]) => ({
      stored: { study, design, group },
      from: nameOf(group),
      candidates: newNamesOf(nameOf(group), own.map(nameOf), now),
      sessions: inGroup,
    }))
  })

  function changesTo(targetsOf: (one: (typeof all)[number]) => string[]): GroupChange[] {
    const pairs = all.flatMap((one) => targetsOf(one).map((to) => ({ ...one, to })))
    return [...groupBy(pairs, ({ from, to }) => JSON.stringify([from, to])).values()].map(
      (same) => ({
        from: same[0]?.from ?? '',
        to: same[0]?.to ?? '',
        people: peopleIn(same.flatMap(({ sessions }) => sessions)),
        groups: same.map(({ stored }) => stored),
      }),
    )
  }

  return {
    offers: changesTo(({ candidates }) => candidates),
    joined: changesTo(({ stored, from }) => (from === stored.group ? [] : [stored.group])),
  }
}
