// What a program's web page holds, and how one is put together.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { InputError } from '../../../domain/errors'
import { pageWith } from '../../../services/page/contents'
import {
  writeAssignment,
  type AssignmentFile,
  type StoredProgram,
} from '../../assignments/custom/file'
import type { Assignment } from '../../core/assignment'
import type { ProgramRecording } from '../../core/program-run-file'
import { EXTENSIONS, languageOf } from '../../languages'
import { starterOf } from '../making/assignment-route'
import { storedProgram } from '../own-assignment'
import type { Submission } from '../program-host'

/** It has no version, since its own reader goes with it. */
export interface ProgramPageContents {
  readonly title: string
  /** Where the browser keeps the student's work. A newer copy of the page must have the same one. */
  readonly workId: string
  readonly program: StoredProgram
  readonly recording?: ProgramRecording
  /** Without one, each visit takes a new seed. */
  readonly seed?: number
  /** A built-in one, or the text of the students' copy of a teacher's own. */
  readonly assignment?: { readonly id: string } | { readonly text: string }
}

const INTERPRETER_ELEMENT = /(<script id="interpreter" type="application\/json">)[^<]*/

/** Students' stored work is found by this, so what goes into it must never change. */
function workIdOf(...parts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))).slice(0, 16)
}

/** It holds only the files that the program uses, since the others may be private. */
export async function contentsOfProgram(submission: Submission): Promise<ProgramPageContents> {
  const { main, recording, sourceFolder } = submission
  const typed = recording?.inputs.map((input) => ('text' in input ? input.text : '')) ?? []
  const program = storedProgram(
    main,
    await submission.read(),
    [recording?.entry, ...typed].join('\n'),
  )
  // Many programs have the same name, but no two of them are in one folder.
  const folder = sourceFolder?.path.split(/[\\/]/).at(-1)
  const workId = workIdOf('program', main, folder ?? [program, recording])
  return { title: main, workId, program, recording }
}

export function contentsOfBuiltIn(
  { id, title, mainFile }: Assignment,
  starter?: StoredProgram,
): ProgramPageContents {
  const blank = { main: mainFile, files: { [mainFile]: languageOf(mainFile)?.blankProgram ?? '' } }
  const program = starter ?? blank
  return { title: `The ${title}`, workId: workIdOf('built-in', id), program, assignment: { id } }
}

export function contentsOfAssignment(studentsCopy: AssignmentFile): ProgramPageContents {
  const [{ title }, program] = [studentsCopy, starterOf(studentsCopy)]
  return {
    title,
    workId: workIdOf('assignment', title, languageOf(program.main)?.id),
    program,
    assignment: { text: writeAssignment({ ...studentsCopy, starter: undefined }) },
  }
}

/** The whole page, with the interpreter of this program's language and no other. */
export async function programPage(
  contents: ProgramPageContents,
  readPart: (name: string) => Promise<string>,
): Promise<string> {
  const { main } = contents.program
  const language = languageOf(main)
  if (!language) throw new InputError(`${main} is not a ${EXTENSIONS} file.`)
  const [blank, interpreter] = await Promise.all([
    readPart('index.html'),
    readPart(`${language.id}.json`),
  ])
  const page = blank.replace(INTERPRETER_ELEMENT, (_all, opening: string) => opening + interpreter)
  return pageWith(page, contents)
}
