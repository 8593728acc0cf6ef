import { InputError } from '../../../domain/errors'
import {
  checkCombinedSize,
  MAX_PICTURE_BYTES,
  type PictureRef,
  type PictureFile,
} from '../../../domain/pictures/sprite-settings'
import { call } from '../../../host/requests'
import { hashOf } from '../../../services/hash'
import { receiveSettings } from '../../../stage/pictures/settings'
import { spriteSlotOf } from '../../../stage/pictures/SpriteSlot'
import { Store } from '../../../ui/store'

/** Gives a character a new picture, and stores a copy. False if the user cancels. */
export async function assignFile(slot: string, file: PictureFile): Promise<boolean> {
  const picture = { id: await hashOf(file.bytes), name: file.name }
  return spriteSlotOf(slot).choose(picture, () => call('pictures:keep', { slot, ...file }), file)
}

/** Files that are being read and made into one picture. */
interface FileLoad {
  readonly id: number
  readonly name: string
  readonly done?: number
  readonly total?: number
  readonly stop: AbortController
}

export const fileLoads = new Store<readonly FileLoad[]>([])
let lastFileLoadId = 0

/** One picture from these files, while `fileLoads` shows the progress. Undefined if the user cancels. */
async function pictureFrom<Input extends { readonly name: string }>(
  inputs: readonly Input[],
  read: (file: Input) => PictureFile | Promise<PictureFile>,
): Promise<PictureFile | undefined> {
  const [id, stop] = [++lastFileLoadId, new AbortController()]
  const name = inputs.length > 1 ? `${inputs.length} pictures` : (inputs[0]?.name ?? '')
  const onProgress = (done: number, total: number): void =>
    fileLoads.set(fileLoads.get().map((one) => (one.id === id ? { ...one, done, total } : one)))
  fileLoads.set([...fileLoads.get(), { id, name, stop }])
  try {
    const files = await Promise.all(inputs.map(async (file) => read(file)))
    const { combine } = await import('./combine')
    const picture = await combine(files, { signal: stop.signal, onProgress })
    return stop.signal.aborted ? undefined : picture
  } catch (error) {
    if (stop.signal.aborted) return undefined
    throw error
  } finally {
    fileLoads.set(fileLoads.get().filter((one) => one.id !== id))
  }
}

export async function assignFromDialog(slot: string): Promise<void> {
  const files = await call('pictures:chooseFiles')
  const picture = files.length > 0 && (await pictureFrom(files, (file) => file))
  if (picture) await assignFile(slot, picture)
}

export async function assignPicture(slot: string, picture: PictureRef): Promise<void> {
  await spriteSlotOf(slot).choose(picture, () => call('pictures:assign', { slot, id: picture.id }))
}

export async function remove(picture: PictureRef): Promise<void> {
  receiveSettings(await call('pictures:remove', picture))
}

export function readDropped(files: readonly File[]): Promise<PictureFile | undefined> {
  checkCombinedSize(files.map(({ size }) => size))
  return pictureFrom(files, readFile)
}

async function readFile(file: File): Promise<PictureFile> {
  const refusal = (cause: string): Error =>
    new InputError(`${file.name} could not be read: ${cause}.`)
  if (file.size > MAX_PICTURE_BYTES)
    throw refusal(`it is larger than the limit of ${MAX_PICTURE_BYTES / 1e6} MB`)
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal('it is a folder, it has gone, or permission was denied')
  })
  return { name: file.name, bytes: new Uint8Array(buffer) }
}
