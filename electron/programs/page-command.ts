// `tickworld page`, for a program, a saved run of one, or an assignment.
import { InputError } from '../../renderer/domain/errors'
import { alternatives, matchName } from '../../renderer/domain/words'
import { ASSIGNMENTS } from '../../renderer/programs/assignments'
import type { AssignmentFile } from '../../renderer/programs/assignments/custom/file'
import { studentsCopy } from '../../renderer/programs/assignments/custom/students-copy'
import { languageOf } from '../../renderer/programs/languages'
import {
  isAssignmentFile,
  loadAssignmentFile,
  prepareAssignment,
} from '../../renderer/programs/services/own-assignment'
import type { ProgramHost } from '../../renderer/programs/services/program-host'
import {
  contentsOfAssignment,
  contentsOfBuiltIn,
  contentsOfProgram,
  programPage,
  type ProgramPageContents,
} from '../../renderer/programs/services/web-page/contents'
import { readBuiltFile } from '../built-files'
import type { Pairs } from '../cli/options'
import { fileAt } from '../disk'
import { findSubmissionsAt } from './submissions'

interface ProgramPageOptions {
  seed?: number
  set: Pairs
  sprite: Pairs
  assignment?: string
}

async function programAt(path: string): Promise<ProgramPageContents> {
  const found = await findSubmissionsAt(path)
  if (!found[0] || found.length > 1)
    throw new InputError(`A page holds one program, and ${path} has ${found.length}.`)
  return contentsOfProgram(found[0])
}

async function builtIn(name: string, starterPath?: string): Promise<ProgramPageContents> {
  const ids = ASSIGNMENTS.map(({ id }) => id)
  const assignment = ASSIGNMENTS.find(({ id }) => id === matchName(ids, name))
  if (!assignment)
    throw new InputError(
      `--assignment takes ${alternatives(ids)}, and not ${name}. Give an assignment’s file without --assignment.`,
    )
  const starter = starterPath === undefined ? undefined : (await programAt(starterPath)).program
  if (starter && !assignment.languages.includes(languageOf(starter.main)?.id ?? ''))
    throw new InputError(`${starter.main} is not in a language of the ${assignment.title}.`)
  return contentsOfBuiltIn(assignment, starter)
}

/** Gives nothing if the solution must be run, and there is no host to run it. */
async function ownAssignment(
  file: AssignmentFile,
  host?: ProgramHost,
): Promise<ProgramPageContents | undefined> {
  const comparesWithSolution = file.checks.some(
    (check) => check.kind === 'matches' && (check.output === true || check.picture === true),
  )
  if (!comparesWithSolution) return contentsOfAssignment(studentsCopy(file, file))
  return (
    host && contentsOfAssignment(studentsCopy(file, (await prepareAssignment(host, file)).file))
  )
}

/** Gives nothing if it takes a `host`. A .json file that is no assignment is left to `otherPage`. */
export async function programPageOf(
  target: string | undefined,
  { seed, set, sprite, assignment }: ProgramPageOptions,
  host: ProgramHost | undefined,
  otherPage: () => Promise<string>,
): Promise<string | undefined> {
  const path = target ?? ''
  const json = assignment === undefined && /\.json$/i.test(path) ? fileAt(path) : undefined
  if (json && !(await isAssignmentFile(json))) return otherPage()
  if (set.length + sprite.length > 0)
    throw new InputError('--set and --sprite are for a simulation, and not for a program.')
  const contents = json
    ? await ownAssignment(await loadAssignmentFile(json), host)
    : await (assignment === undefined ? programAt(path) : builtIn(assignment, target))
  return (
    contents && programPage({ ...contents, seed }, (name) => readBuiltFile('program-page', name))
  )
}
