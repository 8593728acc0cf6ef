import { InputError, messageOf } from '../../domain/errors'
import type { ListedTrial, Study } from '../../domain/study/study'
import { readStudyFile } from '../../domain/study/study-file'
import { readTrialList } from '../../domain/study/trial-list'
import { readText } from '../files'
import type { Source } from '../host'

const MOST_BYTES = 10e6

async function load<Value>(file: Source, read: (text: string) => Value): Promise<Value> {
  const text = await readText(file, MOST_BYTES)
  try {
    if (text.trim() === '') throw new InputError('It is empty.')
    return read(text)
  } catch (error) {
    throw new InputError(`${file.name} could not be used. ${messageOf(error)}`)
  }
}

export const loadStudy = (file: Source): Promise<Study> => load(file, readStudyFile)
export const loadTrialList = (file: Source): Promise<ListedTrial[]> => load(file, readTrialList)
