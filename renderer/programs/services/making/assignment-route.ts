import { newSeed } from '../../../domain/engine/random'
import { InputError } from '../../../domain/errors'
import { causeOf } from '../../../services/file-errors'
import { assignmentFrom } from '../../assignments/custom'
import { draftOfFile } from '../../assignments/custom/draft'
import type { AssignmentFile, StoredProgram } from '../../assignments/custom/file'
import { LANGUAGES } from '../../languages'
import { filesOfStored, isAssignmentFile, loadAssignmentFile } from '../own-assignment'
import type { ProgramHost, ProgramRoute } from '../program-host'
import { AssignmentMaker, type AssignmentRoute } from './AssignmentMaker'

export function starterOf({ starter, language }: AssignmentFile): StoredProgram {
  const { extensions, blankProgram = '' } =
    LANGUAGES.find(({ id }) => id === language) ?? LANGUAGES[0] ?? {}
  const main = `program.${extensions?.[0]}`
  return starter ?? { main, files: { [main]: blankProgram } }
}

/**
 * A file with a solution is the teacher's, and opens for editing. A student's work is kept in a
 * folder beside the file. Nothing there is ever replaced, so opening the file again goes on with it.
 * Returns nothing for any other kind of file.
 */
export async function routeOfAssignment(
  host: Pick<ProgramHost, 'locate' | 'findSubmissionsAt'>,
  at: string,
): Promise<AssignmentRoute | ProgramRoute | undefined> {
  const place = /\.json$/i.test(at) ? host.locate(at) : undefined
  if (!place || !(await isAssignmentFile(place.file))) return undefined
  const file = await loadAssignmentFile(place.file)
  const { language, starter, solution } = file
  if (solution)
    return {
      page: 'assignment',
      maker: new AssignmentMaker(draftOfFile(file), { language, starter, solution }),
    }
  const program = starterOf(file)
  const name = file.title.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[. ]+|[. ]+$/g, '')
  const folder = place.folder.folder(name || 'Assignment')
  try {
    for (const [path, bytes] of filesOfStored(program))
      if (folder.file(path).stamp() === undefined) await folder.file(path).write(bytes)
  } catch (error) {
    throw new InputError(
      `Your work could not be started in ${folder.path}: ${causeOf(error)}. Move ${place.file.name} to a folder of your own, and open it there.`,
    )
  }
  const [submission] = await host.findSubmissionsAt(folder.file(program.main).path)
  if (!submission) throw new InputError(`${program.main} is not a program.`)
  return {
    page: 'program',
    submission,
    seed: newSeed(),
    isOwn: true,
    assignment: assignmentFrom(file),
    tab: 'Check',
  }
}
