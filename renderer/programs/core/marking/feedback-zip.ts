// Each student's feedback, packed as their course site takes it.
import { strToU8, zipSync } from 'fflate'
import { feedbackLines, sortOut, type ClassExport, type MarkedStudent } from './feedback'
import { whyNotOnCanvas } from './gradebooks'

/** A student's main file, as they sent it. */
export interface SentSource {
  readonly bytes: Uint8Array
  /** `Language.lineComment` */
  readonly lineComment: string
}

/** The same marks always give the same zip. */
const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1) }
const textFile = (lines: readonly string[]): Uint8Array => strToU8(`${lines.join('\r\n')}\r\n`)
const isZip = (student: MarkedStudent): boolean => /\.zip$/i.test(student.account?.download ?? '')

/** A name that is one plain file on every system. */
function safeName(name: string): string {
  const safe = name
    .replace(/[^\p{L}\p{M}\p{N} ()-]/gu, ' ')
    .slice(0, 80)
    .trim()
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(safe) ? `student ${safe}`.trim() : safe
}

/** Canvas shows the file under the name of the student's own, so it must be of the same kind. */
function canvasFile(student: MarkedStudent, lines: string[], source?: SentSource): Uint8Array {
  if (!source || isZip(student)) return zipSync({ 'feedback.txt': textFile(lines) }, ZIP_OPTIONS)
  // It goes at the end, so that the lines that it names keep their numbers.
  const comment = textFile([
    '',
    '',
    ...lines.map((line) => `${source.lineComment} ${line}`.trimEnd()),
  ])
  const file = new Uint8Array(source.bytes.length + comment.length)
  file.set(source.bytes)
  file.set(comment, source.bytes.length)
  return file
}

export function feedbackZip(
  title: string,
  students: readonly MarkedStudent[],
  sourceOf: (student: MarkedStudent) => SentSource | undefined,
): ClassExport<Uint8Array> {
  const sorted = sortOut(students, (one) => {
    const { site, id } = one.account ?? {}
    if (site === 'moodle' && !id) return 'Moodle cannot return a file to its default group.'
    if (site !== 'canvas') return undefined
    const hasFile = isZip(one) || sourceOf(one)
    return (
      whyNotOnCanvas(one) ??
      (hasFile ? undefined : 'Canvas returns feedback only in a program or a zip that they sent.')
    )
  })
  const files = new Map<string, Uint8Array>()
  const taken = new Set<string>()
  for (const student of sorted.included) {
    const [{ account }, lines] = [student, feedbackLines(title, student)]
    const name = safeName(student.student)
    if (account?.site === 'canvas')
      files.set(account.download, canvasFile(student, lines, sourceOf(student)))
    else if (account?.site === 'moodle')
      files.set(`${name}_${account.id}_assignsubmission_file/feedback.txt`, textFile(lines))
    else {
      let free = name
      for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${name} ${copy}`
      taken.add(free.toLowerCase())
      files.set(`${free}.txt`, textFile(lines))
    }
  }
  return { ...sorted, content: zipSync(Object.fromEntries(files), ZIP_OPTIONS) }
}
