// Writes a program's source files. Text that is replaced without having been seen is never lost.
import { InputError } from '../../../domain/errors'
import { causeOf, codeOf, tooLarge } from '../../../services/file-errors'
import type { Bytes } from '../../../services/host'
import { FILE_LIMITS } from '../../core/limits'
import { decodeSourceText, encodeSourceText } from '../../core/source-text'
import { languageOf } from '../../languages'
import { maxSourceBytes } from '../file-names'
import type { SourceFolder } from '../program-host'
import type { SourceDraft } from './Drafts'

/** Which text a file is to hold, when it was changed both here and outside. */
export type ConflictChoice = 'mine' | 'outside'

export interface SaveOutcome {
  /** The file's text afterwards. If it is not the draft's and there is no copy, the user must choose. */
  readonly text: string
  /** The file that holds the text that was not chosen. */
  readonly copy?: string
}

/** Undefined if there is no such file. */
function bytesAt(folder: SourceFolder, path: string): Promise<Bytes | undefined> {
  return folder
    .file(path)
    .read(FILE_LIMITS.folderBytes)
    .catch((error: unknown) => (codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error)))
}

/** It ends in .txt, so that no language takes it for a part of the program. */
async function writeCopy(folder: SourceFolder, start: string, bytes: Bytes): Promise<string> {
  for (let number = 1; ; number++) {
    const path = `${start}${number > 1 ? `-${number}` : ''}.txt`
    if (await bytesAt(folder, path)) continue
    await folder.file(path).write(bytes)
    return path
  }
}

async function save(
  folder: SourceFolder,
  { path, text, base }: SourceDraft,
  lastRead: Bytes,
  choice?: ConflictChoice,
): Promise<SaveOutcome> {
  const language = languageOf(path)
  const present = await bytesAt(folder, path)
  const outside = present && decodeSourceText(present, language)
  if (outside?.text === text) return { text }
  const hasConflict = present && outside && (outside.text !== base || outside.whyReadOnly)
  if (hasConflict && !choice) return { text: outside.text }
  if (hasConflict && choice === 'outside') {
    const mine = encodeSourceText(text, new Uint8Array())
    return { text: outside.text, copy: await writeCopy(folder, `${path}.mine`, mine) }
  }
  const model = outside?.whyReadOnly ? new Uint8Array() : (present ?? lastRead)
  const bytes = encodeSourceText(text, model, language)
  if (bytes.length > maxSourceBytes(path)) throw tooLarge(maxSourceBytes(path))
  const copy = hasConflict ? await writeCopy(folder, `${path}.outside`, present) : undefined
  await folder.file(path).write(bytes)
  return { text, copy }
}

/** `lastRead` gives the encoding of a file that has been removed since. */
export async function saveSource(
  folder: SourceFolder,
  draft: SourceDraft,
  lastRead: Bytes = new Uint8Array(),
  choice?: ConflictChoice,
): Promise<SaveOutcome> {
  try {
    return await save(folder, draft, lastRead, choice)
  } catch (error) {
    throw new InputError(`${draft.path} could not be saved: ${causeOf(error)}.`)
  }
}

/** Makes an empty file, unless there is one of that name. */
export async function addSource(folder: SourceFolder, path: string): Promise<void> {
  try {
    if (!(await bytesAt(folder, path))) await folder.file(path).write(new Uint8Array())
  } catch (error) {
    throw new InputError(`${path} could not be added: ${causeOf(error)}.`)
  }
}
