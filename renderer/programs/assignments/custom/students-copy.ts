// The copy of an assignment that students get.
import { InputError } from '../../../domain/errors'
import { squeezed } from '../../core/shape-query'
import { languageOf } from '../../languages'
import type { AssignmentFile, StoredProgram } from './file'

const PICTURE = /\.(gif|png|p[pg]m|jpe?g)$/i
const NAMES_A_SOLUTION = /solution|answer|key|model/i

/** An empty program, with the solution's pictures. */
export function blankStarter({ main: given, files }: StoredProgram): StoredProgram {
  const main = NAMES_A_SOLUTION.test(given) ? given.replace(/^.*\./, 'program.') : given
  const pictures = Object.entries(files).filter(([path]) => PICTURE.test(path))
  const text = languageOf(main)?.blankProgram ?? ''
  return { main, files: { [main]: text, ...Object.fromEntries(pictures) } }
}

/** Throws if a starter file is the solution's main file. Its other modules may be meant for all. */
export function requireNoSolutionIn(
  starter: StoredProgram | undefined,
  solution: StoredProgram | undefined,
): void {
  const gist = (content: StoredProgram['files'][string] = ''): string =>
    typeof content === 'string' ? squeezed(content) : content.base64
  const secret = gist(solution?.files[solution.main])
  const [path] =
    Object.entries(starter?.files ?? {}).find(([, one]) => secret && gist(one).includes(secret)) ??
    []
  if (path) throw new InputError(`The starter file ${path} holds the solution. Choose another one.`)
}

/** `prepared` has what the solution prints and draws in place of each `true`. */
export function studentsCopy(
  { solution, ...file }: AssignmentFile,
  prepared: AssignmentFile,
): AssignmentFile {
  requireNoSolutionIn(file.starter, solution)
  const checks = file.checks.map((check, at) => {
    const filled = prepared.checks[at]
    if (check.kind !== 'matches' || filled?.kind !== 'matches') return check
    const { output, picture } = filled
    if (output === true || picture === true)
      throw new InputError(`The solution gives the check “${check.id}” nothing to compare with.`)
    return { ...check, output, picture }
  })
  return { ...file, checks, starter: file.starter ?? (solution && blankStarter(solution)) }
}
