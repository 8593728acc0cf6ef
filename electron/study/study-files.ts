import { basename } from 'node:path'
import { InputError, messageOf } from '../../renderer/domain/errors'
import type { ListedTrial, Study } from '../../renderer/domain/study/study'
import { readStudyFile } from '../../renderer/domain/study/study-file'
import { readTrialList } from '../../renderer/domain/study/trial-list'
import { readText } from '../text'

const MOST_BYTES = 10e6

async function load<Value>(path: string, read: (text: string) => Value): Promise<Value> {
  const text = await readText(path, MOST_BYTES)
  try {
    if (text.trim() === '') throw new InputError('It is empty.')
    return read(text)
  } catch (error) {
    throw new InputError(`${basename(path)} could not be used. ${messageOf(error)}`)
  }
}

export const loadStudy = (path: string): Promise<Study> => load(path, readStudyFile)
export const loadTrialList = (path: string): Promise<ListedTrial[]> => load(path, readTrialList)
