// Opens the file of a teacher's own assignment.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { InputError, messageOf } from '../../domain/errors'
import { readText } from '../../services/files'
import type { Bytes, ReadableFile } from '../../services/host'
import { assignmentFrom } from '../assignments/custom'
import { withExpectations } from '../assignments/custom/expectations'
import { MAX_ASSIGNMENT_BYTES, readAssignment } from '../assignments/custom/file'
import type { AssignmentFile, StoredProgram } from '../assignments/custom/file'
import { ASSIGNMENT_FORMAT, type Assignment } from '../core/assignment'
import { exactTextOf, isPlainPath } from '../core/program-run-file'
import type { Verdict } from '../core/verdicts'
import { languageOf } from '../languages'
import { checkSubmission } from './Checker'
import { isProvidedLibrary } from './file-names'
import { frameSourceOf } from './frame-source'
import type { ProgramFiles, ProgramHost, Submission } from './program-host'
import { Sandbox } from './Sandbox'
import { usedFiles } from './used-files'

/** Whether the file names the format. Errors in any other file are left to its own reader. */
export function isAssignmentFile(file: ReadableFile): Promise<boolean> {
  return readText(file, MAX_ASSIGNMENT_BYTES).then(
    (text) => text.includes(`"${ASSIGNMENT_FORMAT.name}"`),
    () => false,
  )
}

/** Throws an InputError that names the file and the member that is wrong. */
export async function loadAssignmentFile(file: ReadableFile): Promise<AssignmentFile> {
  const text = await readText(file, MAX_ASSIGNMENT_BYTES)
  try {
    return readAssignment(text)
  } catch (error) {
    throw new InputError(`${file.name} could not be used. ${messageOf(error)}`)
  }
}

export function filesOfStored({ files }: StoredProgram): Map<string, Bytes> {
  const bytesOf = (content: StoredProgram['files'][string]): Bytes =>
    typeof content === 'string'
      ? new TextEncoder().encode(content)
      : new Uint8Array(fromBase64(content.base64))
  return new Map(Object.entries(files).map(([path, content]) => [path, bytesOf(content)]))
}

/** Only the files that the program uses. `typed` is what it was given, which may name some. */
export function storedProgram(main: string, all: ProgramFiles, typed = ''): StoredProgram {
  const files = [...usedFiles(all, main, typed)]
    .filter(([path]) => path === main || (isPlainPath(path) && !isProvidedLibrary(path)))
    .map(([path, bytes]) => [path, exactTextOf(bytes) ?? { base64: toBase64(bytes) }] as const)
  return { main, files: Object.fromEntries(files) }
}

function submissionOfStored(program: StoredProgram): Submission {
  const { main } = program
  return { student: main, file: main, main, read: () => Promise.resolve(filesOfStored(program)) }
}

export interface PreparedAssignment {
  /** With the output and the pictures that its checks compare with. */
  readonly file: AssignmentFile
  readonly assignment: Assignment
  /** The checks that its own solution does not pass, apart from the manual ones. */
  readonly unmet: readonly Verdict[]
}

/** Runs the file's solution, if it has one. */
export async function prepareAssignment(
  host: ProgramHost,
  given: AssignmentFile,
): Promise<PreparedAssignment> {
  const { solution } = given
  if (!solution) return { file: given, assignment: assignmentFrom(given), unmet: [] }
  const language = languageOf(solution.main)
  if (!language)
    throw new InputError(`The solution, ${solution.main}, is in no language that runs here.`)
  const sandbox = new Sandbox(host)
  try {
    const source = frameSourceOf(sandbox, language, solution.main, filesOfStored(solution))
    const file = await withExpectations(given, source)
    const assignment = assignmentFrom(file)
    const verdicts = await checkSubmission(sandbox, assignment, submissionOfStored(solution))
    const unmet = verdicts.filter(
      ({ check, verdict }) => verdict !== 'pass' && !assignment.manual?.includes(check),
    )
    return { file, assignment, unmet }
  } finally {
    sandbox.close()
  }
}

export function describeUnmet({ check, verdict, message }: Verdict): string {
  const how = verdict === 'fail' ? 'fails' : 'cannot be judged by'
  return `The assignment’s own solution ${how} the check “${check}”: ${message}`
}
