import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { InputError } from '../../renderer/domain/errors'
import { MAX_PICTURE_BYTES, unusablePicture } from '../../renderer/domain/pictures/sprite-settings'
import { quoted, matchName } from '../../renderer/domain/words'
import { readUserFile } from '../../renderer/services/files'
import type { ReadableFile } from '../../renderer/services/host'
import { fileAt } from '../disk'
import type { Pairs } from './options'

/** Whose slots they are, and what to say to someone who names another. */
interface SlotList {
  readonly id: string
  readonly slots: readonly string[]
  readonly slotsHint?: string
}

function slotNamed(given: string, { id, slots, slotsHint }: SlotList): string {
  const slot = matchName(slots, given)
  if (slot) return slot
  const choice = slots.length > 0 ? `Choose from: ${slots.join(', ')}.` : 'It has none.'
  const more = slotsHint ? ` ${slotsHint}` : ''
  throw new InputError(`${id} has no sprite slot ${quoted(given)}. ${choice}${more}`)
}

async function checkedPicture(file: string, folder: string): Promise<ReadableFile> {
  // Most shells leave a ~ alone when it follows an equals sign.
  const path = /^~[/\\]/.test(file) ? resolve(homedir(), file.slice(2)) : resolve(folder, file)
  const bytes = await readUserFile(fileAt(path), MAX_PICTURE_BYTES)
  const { identify } = await import('../../renderer/domain/pictures/identify')
  await identify(bytes).catch((error: unknown) => {
    throw unusablePicture(file, error)
  })
  return fileAt(path)
}

/** The file for each slot that `--sprite` names. Throws where a slot or a file will not do. */
export async function spriteFiles(
  pairs: Pairs,
  slotList: SlotList,
  folder: string,
): Promise<Record<string, ReadableFile>> {
  const files: Record<string, ReadableFile> = {}
  for (const [given, file] of pairs)
    files[slotNamed(given, slotList)] = await checkedPicture(file, folder)
  return files
}
