// Recognises a student, and their work, in another download.
import { decodeLenient } from '../../../domain/text'
import { hashOf } from '../../../services/hash'
import type { Verdict } from '../../core/verdicts'
import { isProgramName, nameOf } from '../file-names'
import { includedFiles, isNamedIn } from '../program-files'
import type { Submission } from '../program-host'

export interface ClassStudent {
  readonly submission: Submission
  readonly key: string
  readonly fingerprint: string
  verdicts?: Verdict[]
}

/** Of the code and the files that it names, so that an export saved beside them changes nothing. */
async function fingerprintOf(submission: Submission): Promise<string> {
  const files = await submission.read().then(includedFiles, () => [])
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
    const { account, student, file } = submission
    const usual = account?.id ? `${account.site}:${account.id}` : `name:${student}`
    // Two downloads that are opened together may both hold a student.
    const key = keys.has(usual) ? `${usual}:${file}` : usual
    keys.add(key)
    students.push({ submission, key, fingerprint: await fingerprintOf(submission) })
  }
  return students
}
