// What a teacher has decided and written, and the points that follow from it.
import * as z from 'zod'
import { pointsOf, type Assignment } from '../assignment'
import type { Verdict } from '../verdicts'

export const MAX_COMMENT_LENGTH = 20_000

/** One line of an assignment's marking scheme. */
export interface RubricItem {
  /** The check's id. */
  readonly id: string
  readonly label: string
  readonly points: number
  /** Only the teacher can judge it. */
  readonly isManual: boolean
}

export type Rubric = readonly RubricItem[]

export function rubricOf(assignment: Assignment): Rubric {
  return Object.entries(assignment.checks).map(([id, label]) => ({
    id,
    label,
    points: pointsOf(assignment, id),
    isManual: assignment.manual?.includes(id) ?? false,
  }))
}

/** As it reads in a heading. */
export const titleOf = ({ title }: Assignment): string =>
  title.charAt(0).toUpperCase() + title.slice(1)

/** The teacher's points for one check, and what the check was worth then. */
const givenPoints = z.object({ points: z.number().min(0), outOf: z.number().min(0) })

const studentMarks = z.object({
  /** The fingerprint of the files that were marked. */
  files: z.string(),
  /** By the check's id. Those of a check that the assignment has lost are kept. */
  points: z.record(z.string(), givenPoints).default({}),
  comment: z.string().default(''),
  /** The keys of the groups whose comments were written for this student. */
  groups: z.array(z.string()).default([]),
})

/** All marks for one assignment, whichever download they were given in. */
export const markBook = z.object({
  /** A built-in assignment's id, or the path of a teacher's own. */
  assignment: z.string(),
  title: z.string(),
  /** When the teacher last chose this assignment, and for which programs' fingerprints. */
  chosen: z.object({ at: z.number(), programs: z.array(z.string()) }).optional(),
  zipEncoding: z.string().optional(),
  students: z.record(z.string(), studentMarks).default({}),
  groupComments: z.record(z.string(), z.string()).default({}),
})

export type StudentMarks = z.infer<typeof studentMarks>
export type MarkBook = z.infer<typeof markBook>

/** A student, as far as marking knows them. */
export interface Markable {
  /** It is the same in every download. */
  readonly key: string
  readonly fingerprint: string
  /** Once the program has been checked. */
  readonly verdicts?: readonly Verdict[]
}

export interface ItemScore extends RubricItem {
  readonly verdict?: Verdict
  /** What the verdict alone gives. A skipped or a manual check gives nothing. */
  readonly automatic?: number
  /** The teacher's own points. */
  readonly given?: number
  /** Undefined while it waits for a decision. */
  readonly earned?: number
}

export interface StudentScore {
  readonly items: readonly ItemScore[]
  readonly soFar: number
  /** How many checks wait for a decision. */
  readonly waiting: number
  /** The files are not those that were marked. */
  readonly hasChanged: boolean
  /** It is there only when nothing waits and the marks are for these files. */
  readonly total?: number
}

/** Gradebooks show two decimals. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100
const sum = (values: readonly number[]): number => roundPoints(values.reduce((a, b) => a + b, 0))
export const pointsPossible = (rubric: Rubric): number => sum(rubric.map(({ points }) => points))

/** A record's own member, so that an id such as `constructor` finds nothing by inheritance. */
export function memberOf<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined
}

export function marksOf(book: MarkBook, { key, fingerprint }: Markable): StudentMarks {
  return memberOf(book.students, key) ?? { files: fingerprint, points: {}, comment: '', groups: [] }
}

function scoreItem(item: RubricItem, marks: StudentMarks, verdict?: Verdict): ItemScore {
  const judged = verdict && !item.isManual ? verdict.verdict : 'skipped'
  const automatic = { pass: item.points, fail: 0, skipped: undefined }[judged]
  const stored = memberOf(marks.points, item.id)
  const scored = { ...item, verdict, automatic }
  if (!stored) return { ...scored, earned: automatic ?? (item.points === 0 ? 0 : undefined) }
  // If the check is now worth more or less, the teacher's points keep their share.
  const given = roundPoints(stored.outOf && (stored.points / stored.outOf) * item.points)
  return { ...scored, given, earned: given }
}

export function scoreOf(rubric: Rubric, marks: StudentMarks, student: Markable): StudentScore {
  const items = rubric.map((item) =>
    scoreItem(
      item,
      marks,
      student.verdicts?.find(({ check }) => check === item.id),
    ),
  )
  const waiting = items.filter(({ earned }) => earned === undefined).length
  const soFar = sum(items.map(({ earned }) => earned ?? 0))
  const hasChanged = marks.files !== student.fingerprint
  return { items, soFar, waiting, hasChanged, total: waiting > 0 || hasChanged ? undefined : soFar }
}

/** Typed points, with a decimal point or comma. Returns nothing unless they are from 0 to `most`. */
export function parsePoints(text: string, most: number): number | undefined {
  const typed = text.normalize('NFKC').trim().replace(',', '.')
  return /^(\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= most ? Number(typed) : undefined
}
