// Saves a class's marks and feedback for a course site.
import * as z from 'zod'
import { InputError, messageOf } from '../../../domain/errors'
import { readText, saveAs } from '../../../services/files'
import { routeIn } from '../../../services/handler'
import type { HostWindow } from '../../../services/host'
import { withMarks } from '../../core/marking/changes'
import type { ClassExport, MarkedStudent } from '../../core/marking/feedback'
import { feedbackZip, type SentSource } from '../../core/marking/feedback-zip'
import { canvasGradebook, plainGradebook } from '../../core/marking/gradebooks'
import { commentsFor } from '../../core/marking/groups'
import { marksOf, scoreOf, titleOf } from '../../core/marking/marks'
import { fillMoodleWorksheet } from '../../core/marking/moodle-worksheet'
import { languageOf } from '../../languages'
import type { OpenClass } from './OpenClass'
import type { ClassStudent } from './students'

const MAX_WORKSHEET_BYTES = 50_000_000

export const exportRequest = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['plain', 'moodle', 'feedback']) }),
  z.object({
    kind: z.literal('canvas'),
    column: z.string().trim().max(255),
    outOf: z.number().min(0),
  }),
])

type ExportRequest = z.infer<typeof exportRequest>
type NamedExport = ClassExport<string | Uint8Array> & { readonly name: string }

export interface ExportOutcome extends Pick<ClassExport, 'leftOut' | 'notes'> {
  /** The file's name. Nothing is saved if nobody would be in it. */
  readonly saved?: string
  readonly count: number
}

async function sourceOf({ submission }: ClassStudent): Promise<SentSource | undefined> {
  const bytes = (await submission.read().catch(() => undefined))?.get(submission.main)
  const lineComment = languageOf(submission.main)?.lineComment
  return bytes && lineComment ? { bytes, lineComment } : undefined
}

async function forMoodle(
  window: HostWindow,
  title: string,
  marked: MarkedStudent[],
): Promise<NamedExport | undefined> {
  const filter = { name: 'Grading worksheets', extensions: ['csv'] }
  const [file] = await window.pickFiles({ title: 'Open Moodle’s grading worksheet', filter })
  if (!file) return undefined
  const sheet = await readText(file, MAX_WORKSHEET_BYTES)
  try {
    return {
      ...fillMoodleWorksheet(sheet, title, marked),
      name: file.name.replace(/(\.csv)?$/i, '-filled.csv'),
    }
  } catch (error) {
    throw new InputError(`${file.name} could not be filled in. ${messageOf(error)}`)
  }
}

/** Returns nothing if the teacher cancels a dialog. */
export async function exportClass(
  window: HostWindow,
  { parts, rubric }: OpenClass,
  request: ExportRequest,
): Promise<ExportOutcome | undefined> {
  const { book } = parts.marks
  const stem = routeIn(window, 'class').name.replace(/\.zip$/i, '')
  const title = titleOf(parts.assignment)
  const students = new Map<MarkedStudent, ClassStudent>()
  for (const student of parts.students) {
    const score = scoreOf(rubric, marksOf(book, student), student)
    const comments = commentsFor(rubric, book, student)
    students.set({ ...student.submission, verdicts: student.verdicts, score, comments }, student)
  }
  const marked = [...students.keys()]

  async function make(): Promise<NamedExport | undefined> {
    if (request.kind === 'canvas')
      return {
        ...canvasGradebook(marked, request.column, request.outOf),
        name: `${stem}-canvas.csv`,
      }
    if (request.kind === 'plain')
      return { ...plainGradebook(rubric, marked), name: `${stem}-checks.csv` }
    if (request.kind === 'moodle') return forMoodle(window, title, marked)
    const sources = new Map<MarkedStudent, SentSource | undefined>()
    for (const [one, student] of students) sources.set(one, await sourceOf(student))
    return {
      ...feedbackZip(title, marked, (one) => sources.get(one)),
      name: `${stem}-feedback.zip`,
    }
  }

  const made = await make()
  if (!made) return undefined
  const { name, content, included, leftOut, notes } = made
  if (included.length === 0 && request.kind !== 'plain') return { count: 0, leftOut }
  const saved = await saveAs(window, { title: 'Export the marks', name }, content)
  if (!saved) return undefined
  // A mark that has gone out is flagged if the files change, even if it came from the checks alone.
  const sent = included.flatMap((one) => students.get(one) ?? [])
  parts.marks.change((latest) => withMarks(latest, sent, () => ({})))
  return { saved, count: included.length, leftOut, notes }
}
