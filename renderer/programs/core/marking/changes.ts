// The edits that a teacher makes to marks. The page and the service apply each in the same way.
import * as z from 'zod'
import { groupOf } from './groups'
import { marksOf, MAX_COMMENT_LENGTH, memberOf } from './marks'
import type { Markable, MarkBook, Rubric, StudentMarks } from './marks'

const key = z.string().max(MAX_COMMENT_LENGTH)
const text = z.string().max(MAX_COMMENT_LENGTH)

export const markChange = z.discriminatedUnion('type', [
  /** Without points, the check's verdict counts again. */
  z.object({
    type: z.literal('points'),
    student: key,
    check: key,
    points: z.number().min(0).optional(),
  }),
  z.object({ type: z.literal('comment'), student: key, text }),
  z.object({ type: z.literal('groupComment'), group: key, text }),
  /** The comment of a group that the student has left no longer goes to them. */
  z.object({ type: z.literal('leaveGroup'), student: key, group: key }),
  /** The marks now stand for the student's changed files. */
  z.object({ type: z.literal('acceptFiles'), student: key }),
])

export type MarkChange = z.infer<typeof markChange>

/** Changes the marks of some students, who from then on are flagged if their files change. */
export function withMarks(
  book: MarkBook,
  students: readonly Markable[],
  change: (marks: StudentMarks, student: Markable) => Partial<StudentMarks>,
): MarkBook {
  const changed = students.map((student) => {
    const marks = marksOf(book, student)
    return [student.key, { ...marks, ...change(marks, student) }] as const
  })
  return { ...book, students: { ...book.students, ...Object.fromEntries(changed) } }
}

export function applyChange(
  book: MarkBook,
  change: MarkChange,
  rubric: Rubric,
  all: readonly Markable[],
): MarkBook {
  if (change.type === 'groupComment') {
    const { group } = change
    const members = all.filter((student) => groupOf(rubric, student) === group)
    const joined = withMarks(book, members, ({ groups }) => ({
      groups: [...new Set([...groups, group])],
    }))
    return { ...joined, groupComments: { ...book.groupComments, [group]: change.text } }
  }
  const students = all.filter((student) => student.key === change.student)
  return withMarks(book, students, (marks, { fingerprint }) => {
    if (change.type === 'comment') return { comment: change.text }
    if (change.type === 'acceptFiles') return { files: fingerprint }
    if (change.type === 'leaveGroup')
      return { groups: marks.groups.filter((one) => one !== change.group) }
    const outOf = rubric.find(({ id }) => id === change.check)?.points ?? 0
    const { [change.check]: _old, ...others } = marks.points
    if (change.points === undefined) return { points: others }
    return {
      points: { ...others, [change.check]: { points: Math.min(change.points, outOf), outOf } },
    }
  })
}

/** Copies marks to the new keys of students whose names are now read in another encoding. */
export function withNewKeys(
  book: MarkBook,
  before: readonly Markable[],
  now: readonly Markable[],
): MarkBook {
  const moved = now.flatMap(({ key: newKey, fingerprint }) => {
    const [old, other] = before.filter((one) => one.fingerprint === fingerprint)
    const marks = old && !other && memberOf(book.students, old.key)
    return marks ? [[newKey, marks] as const] : []
  })
  return { ...book, students: { ...book.students, ...Object.fromEntries(moved) } }
}
