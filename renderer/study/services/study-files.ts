import { InputError, messageOf } from '../../domain/errors'
import type { Study } from '../core/study'
import { readStudyFile, STUDY_FORMAT } from '../core/study-file'
import { readTrialList, type TrialList } from '../core/trial-list'
import { decodeText } from '../../domain/text'
import { readText, readUserFile } from '../../services/files'
import type { Bytes, ReadableFile } from '../../services/host'

const MAX_BYTES = 10e6

const startsWith = (bytes: Bytes, ...head: number[]): boolean =>
  head.every((byte, at) => bytes[at] === byte)

async function using<Value>(
  { name }: ReadableFile,
  read: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await read()
  } catch (error) {
    throw new InputError(`${name} could not be used. ${messageOf(error)}`)
  }
}

/** Whether the file names the study format. Errors in any other file are left to its own reader. */
export function isStudyFile(file: ReadableFile): Promise<boolean> {
  return readText(file, MAX_BYTES).then(
    (text) => text.includes(`"${STUDY_FORMAT.name}"`),
    () => false,
  )
}

export async function loadStudy(file: ReadableFile): Promise<Study> {
  const text = await readText(file, MAX_BYTES)
  return using(file, () => readStudyFile(text))
}

export async function loadTrialList(file: ReadableFile): Promise<TrialList> {
  const bytes = await readUserFile(file, MAX_BYTES)
  // A zip file, or the container of an .xls.
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    const { readWorkbookList } = await import('./workbook-list')
    return using(file, () => readWorkbookList(bytes))
  }
  const text = decodeText(bytes, file.name)
  return using(file, () => {
    if (text.trim() === '') throw new InputError('It is empty.')
    return readTrialList(text)
  })
}
