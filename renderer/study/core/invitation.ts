// What a link to a study's web page says about its participant.
import { quoted } from '../../domain/words'
import { MAX_ID_LENGTH, normalizedId, participantSchema } from './session'
import type { Study } from './study'

export interface Invitation {
  readonly participant?: string
  /** As the study spells it. */
  readonly group?: string
  /** Why the link cannot be used. */
  readonly problem?: string
}

/** Reads `id` and `group`, in any letter case. An empty one counts as not given. */
export function invitationOf(study: Study, pairs: Iterable<[string, string]>): Invitation {
  const given = new Map([...pairs].map(([name, value]) => [name.toLowerCase(), value.trim()]))
  const [id, named] = [given.get('id'), given.get('group')]
  const participant = id ? participantSchema.safeParse(id).data : undefined
  if (id && !participant) return { problem: `Its ID is longer than ${MAX_ID_LENGTH} characters.` }
  if (!named) return { participant }
  const group =
    study.groups.find(({ name }) => name === named) ??
    study.groups.find(({ name }) => normalizedId(name) === normalizedId(named))
  if (!group) return { problem: `This study has no group ${quoted(named)}.` }
  return { participant, group: group.name }
}
