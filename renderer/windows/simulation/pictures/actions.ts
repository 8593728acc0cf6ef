import { InputError } from '../../../domain/errors'
import {
  checkTogether,
  MOST_PICTURE_BYTES,
  type Look,
  type Picture,
  type PictureFile,
} from '../../../domain/pictures/wardrobe'
import { call } from '../../../host/requests'
import { hashOf } from '../../../services/hash'
import { lookOf, wardrobe } from '../../../stage/pictures/choices'
import { costumeOf } from '../../../stage/pictures/Costume'
import { Store } from '../../../ui/store'

/** Puts a new picture on a character, and keeps a copy. False if the user cancels. */
export async function wearFile(slot: string, file: PictureFile): Promise<boolean> {
  const picture = { id: await hashOf(file.bytes), name: file.name }
  return costumeOf(slot).tryOn(picture, () => call('pictures:keep', { slot, ...file }), file)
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
async function pictureFrom<Given extends { readonly name: string }>(
  given: readonly Given[],
  read: (file: Given) => PictureFile | Promise<PictureFile>,
): Promise<PictureFile | undefined> {
  const [id, stop] = [++lastFileLoadId, new AbortController()]
  const name = given.length > 1 ? `${given.length} pictures` : (given[0]?.name ?? '')
  const onProgress = (done: number, total: number): void =>
    fileLoads.set(fileLoads.get().map((one) => (one.id === id ? { ...one, done, total } : one)))
  fileLoads.set([...fileLoads.get(), { id, name, stop }])
  try {
    const files = await Promise.all(given.map(async (file) => read(file)))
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

export async function wearFromDialog(slot: string): Promise<void> {
  const files = await call('pictures:chooseFiles')
  const picture = files.length > 0 && (await pictureFrom(files, (file) => file))
  if (picture) await wearFile(slot, picture)
}

export async function wearPicture(slot: string, picture: Picture): Promise<void> {
  await costumeOf(slot).tryOn(picture, () => call('pictures:assign', { slot, id: picture.id }))
}

export async function changeLook(picture: Picture, change: Partial<Look>): Promise<void> {
  const before = wardrobe.get()
  const look = { ...lookOf(picture), ...change }
  // The control answers at once, and goes back if the change cannot be stored.
  wardrobe.set({ ...before, looks: { ...before.looks, [picture.id]: look } })
  await call('pictures:setLook', { id: picture.id, look }).catch((error: unknown) => {
    wardrobe.set(before)
    throw error
  })
}

export async function remove(picture: Picture): Promise<void> {
  wardrobe.set(await call('pictures:remove', picture))
}

export function readDropped(files: readonly File[]): Promise<PictureFile | undefined> {
  checkTogether(files.map(({ size }) => size))
  return pictureFrom(files, readFile)
}

async function readFile(file: File): Promise<PictureFile> {
  const refusal = (cause: string): Error =>
    new InputError(`${file.name} could not be read: ${cause}.`)
  if (file.size > MOST_PICTURE_BYTES)
    throw refusal(`it is larger than the limit of ${MOST_PICTURE_BYTES / 1e6} MB`)
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal('it is a folder, it has gone, or permission was denied')
  })
  return { name: file.name, bytes: new Uint8Array(buffer) }
}
