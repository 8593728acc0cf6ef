import { InputError } from '../../renderer/domain/errors'
import { readBuiltFile } from '../built-files'
import { fileAt } from '../disk'

/** The web page of the study in this file, or undefined if it is not a study's file. */
export async function pageOfStudyFile(
  path: string | undefined,
  hasOtherOptions: boolean,
): Promise<string | undefined> {
  if (path === undefined || !/\.json$/i.test(path)) return undefined
  const { isStudyFile, loadStudy } = await import('../../renderer/study/services/study-files')
  if (!(await isStudyFile(fileAt(path)))) return undefined
  if (hasOtherOptions)
    throw new InputError('A study takes only --output. Its settings are in its file.')
  const { studyPageOf } = await import('../../renderer/study/services/study-page')
  const blank = await readBuiltFile('study-page', 'index.html')
  return studyPageOf(blank, await loadStudy(fileAt(path)))
}
