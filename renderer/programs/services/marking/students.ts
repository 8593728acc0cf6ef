// Recognises a student, and their work, in another download.
import { decodeLenient } from '../../../domain/text'
import { hashOf } from '../../../services/hash'
import type { Bytes } from '../../../services/host'
import { assignmentMatching } from '../../assignments'
import type { Assignment } from '../../core/assignment'
import type { Verdict } from '../../core/verdicts'
import { languageOf } from '../../languages'
import { isProgramName, nameOf } from '../file-names'
import { includedFiles, isNamedIn } from '../program-files'
import type { Submission } from '../program-host'

export interface ClassStudent {
  readonly submission: Submission
  readonly key: string
  readonly fingerprint: string
  /** The built-in assignment that the program seems to be for. */
  readonly looksLike?: Assignment
  verdicts?: Verdict[]
}

/** Of the code and the files that it names, so that an export saved beside them changes nothing. */
async function fingerprintOf(
  submission: Submission,
  files: readonly [string, Bytes][],
): Promise<string> {
  const code = files
    .flatMap(([path, bytes]) => (isProgramName(path) ? decodeLenient(bytes).toLowerCase() : []))
    .join('\n')
  const parts = files.length === 0 ? [nameOf(submission.file.replaceAll('\\', '/'))] : []
  for (const [path, bytes] of files)
    if (isProgramName(path) || isNamedIn(code, path)) parts.push(await hashOf(bytes))
  return (await hashOf(new TextEncoder().encode(parts.toSorted().join()))).slice(0, 16)
}

export async function studentsOf(submissions: readonly Submission[]): Promise<ClassStudent[]> {
  const students: ClassStudent[] = []
  const keys = new Set<string>()
  for (const submission of submissions) {
    const { account, student, file, main } = submission
    const usual = account?.id ? `${account.site}:${account.id}` : `name:${student}`
    // Two downloads that are opened together may both hold a student.
    const key = keys.has(usual) ? `${usual}:${file}` : usual
    keys.add(key)
    const files = await submission.read().then(includedFiles, () => [])
    const [, code = new Uint8Array()] = files.find(([path]) => path === main) ?? []
    const looksLike = assignmentMatching(languageOf(main), main, decodeLenient(code))
    students.push({
      submission,
      key,
      looksLike,
      fingerprint: await fingerprintOf(submission, files),
    })
  }
  return students
}
