// Submissions with the same error or the same verdicts, which one comment can serve.
import type { Verdict } from '../verdicts'
import { marksOf, memberOf, type Markable, type MarkBook, type Rubric } from './marks'

/** What a group has in common, as a sentence. It is also the key of the group's comment. */
export function groupOf(rubric: Rubric, { verdicts }: Markable): string | undefined {
  if (!verdicts) return undefined
  const judged = verdicts.filter(({ check }) =>
    rubric.some(({ id, isManual }) => id === check && !isManual),
  )
  const idsOf = (wanted: Verdict['verdict']): string =>
    judged.flatMap(({ check, verdict }) => (verdict === wanted ? check : [])).join(', ')
  const [first] = judged
  // An assignment's first check is whether the program runs, and its message is the error.
  if (first?.verdict === 'fail' && first.location) return first.message
  if (first && judged.every(({ verdict }) => verdict === 'skipped')) return first.message
  const [failed, skipped] = [idsOf('fail'), idsOf('skipped')]
  const parts = [failed && `Failed: ${failed}.`, skipped && `Not judged: ${skipped}.`]
  return parts.filter(Boolean).join(' ') || 'No check failed.'
}

/** The student's present group, and any whose comment was written for them before they left it. */
export function groupsOf(rubric: Rubric, book: MarkBook, student: Markable): string[] {
  const earlier = marksOf(book, student).groups.filter((key) => memberOf(book.groupComments, key))
  return [...new Set([groupOf(rubric, student) ?? [], earlier].flat())]
}

/** All that the teacher has written for a student. */
export function commentsFor(rubric: Rubric, book: MarkBook, student: Markable): string {
  const shared = groupsOf(rubric, book, student).map(
    (key) => memberOf(book.groupComments, key) ?? '',
  )
  return [marksOf(book, student).comment, ...shared]
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n\n')
}
