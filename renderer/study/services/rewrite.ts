// Writes new IDs into the stored files, and takes withdrawn sessions out of them.
import type { ActiveDecisions } from '../core/decisions'
import type { StudyData } from '../core/entries'
import { lineOf, readLine } from '../core/lines'
import type { Bytes, StagedFile, StoredFile } from '../../services/host'
import { byteLinesOf, lineIn } from './data-files'

export type Changes = Pick<ActiveDecisions, 'names' | 'withdrawn'>

/** Whether a file holds an ID that was replaced, or a session that was withdrawn. */
export function isOutdated(
  { entries, decisions }: StudyData,
  { names, withdrawn }: Changes,
): boolean {
  // The reason for an exclusion is about a person, so it goes when they withdraw.
  if (decisions.some((one) => one.kind === 'exclusion' && withdrawn.has(one.session))) return true
  return [...entries, ...decisions.filter((one) => one.kind === 'rename')].some(
    ({ session, participant }) =>
      withdrawn.has(session) || (names.get(session) ?? participant) !== participant,
  )
}

/** A withdrawn session loses its torn lines too. Other sessions' lines stay byte for byte. */
function changedLine(bytes: Bytes, { names, withdrawn }: Changes): Bytes[] {
  const line = lineIn(bytes)
  const session = /"session":\s*"([^"]+)"/.exec(line.text)?.[1] ?? ''
  const participant = names.get(session)
  if (!withdrawn.has(session) && participant === undefined) return [bytes]
  const read = readLine(line)
  if (typeof read !== 'string' && !('participant' in read))
    return 'reason' in read && withdrawn.has(session) ? [] : [bytes]
  if (withdrawn.has(session)) return []
  if (typeof read === 'string' || participant === undefined) return [bytes]
  return [new TextEncoder().encode(lineOf({ ...read, participant }))]
}

/** The file with these changes and `added` at its end. One that would be empty is removed. */
export async function draftOf(file: StoredFile, changes: Changes, added = ''): Promise<StagedFile> {
  const stamp = file.stamp()
  const before = stamp === undefined ? [] : await byteLinesOf(file)
  const lines = before.flatMap((line) => changedLine(line, changes))
  const last = lines.at(-1)
  // A torn last line is closed first, or it would take the next one with it.
  const ending = added && last && !lineIn(last).text.endsWith('\n') ? `\n${added}` : added
  const draft =
    !added && lines.every((line) => lineIn(line).text.trim() === '')
      ? { commitNow: () => file.removeNow(), discardNow() {} }
      : await file.draft(new Uint8Array(await new Blob([...lines, ending]).arrayBuffer()))
  return {
    commitNow() {
      if (file.stamp() !== stamp) throw new Error(`${file.name} was changed meanwhile`)
      draft.commitNow()
    },
    discardNow: () => draft.discardNow(),
  }
}
