// What a student is told.
import type { SiteAccount } from '../course-sites'
import type { ClassRow } from '../verdict-files'
import { describeLocation } from '../verdicts'
import { pointsPossible, type ItemScore, type StudentScore } from './marks'

export interface MarkedStudent extends ClassRow {
  readonly account?: SiteAccount
  readonly score: StudentScore
  /** Their own comment, and their groups'. */
  readonly comments: string
}

/** A file for a course site, and who is not in it. */
export interface ClassExport<Content = string> {
  readonly content: Content
  /** The students whose marks or feedback it holds. */
  readonly included: readonly MarkedStudent[]
  readonly leftOut: readonly { readonly student: string; readonly reason: string }[]
  readonly notes?: readonly string[]
}

/** Why a student has no total yet. */
function whyUnfinished({ score, verdicts }: MarkedStudent): string | undefined {
  if (score.hasChanged) return 'Their files have changed since you marked them.'
  if (score.total !== undefined) return undefined
  const waiting = score.items.filter(({ earned }) => earned === undefined).map(({ id }) => id)
  return verdicts ? `You have not decided: ${waiting.join(', ')}.` : 'Not checked yet.'
}

/** Nobody goes out with a part of their marks. `whyUnmatched` says why a site cannot take one. */
export function sortOut(
  students: readonly MarkedStudent[],
  whyUnmatched: (student: MarkedStudent) => string | undefined,
): Omit<ClassExport, 'content'> {
  const reasons = students.map((one) => whyUnmatched(one) ?? whyUnfinished(one))
  return {
    included: students.filter((_one, at) => !reasons[at]),
    leftOut: students.flatMap(({ student }, at) => {
      const reason = reasons[at]
      return reason ? { student, reason } : []
    }),
  }
}

function itemLines(
  { label, points, earned = 0, verdict, isManual }: ItemScore,
  main: string,
): string[] {
  const heading = `${earned} / ${points}  ${label}`
  // A fail that the teacher has overruled is not held against the student.
  const isOverruled = earned === points && points > 0
  if (!verdict?.message || verdict.verdict === 'pass' || isManual || isOverruled) return [heading]
  const where = verdict.location ? ` (${describeLocation(verdict.location, main)})` : ''
  return [heading, `    ${verdict.message}${where}`]
}

/** The points, the comments, and what each failed check saw. */
export function feedbackLines(title: string, { score, comments, main }: MarkedStudent): string[] {
  const total = `${title}: ${score.soFar} of ${pointsPossible(score.items)} points`
  const items = score.items.flatMap((item) => itemLines(item, main))
  const lines = [total, '', ...(comments ? [comments, ''] : []), ...items]
  return lines.join('\n').split(/\r\n|[\n\r\f\u0085\u2028\u2029]/)
}
