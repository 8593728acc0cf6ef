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

/** Puts a new picture on a character, and keeps a copy. False if the user cancels. */
export async function wearFile(slot: string, file: PictureFile): Promise<boolean> {
  const picture = { id: await hashOf(file.bytes), name: file.name }
  return costumeOf(slot).tryOn(picture, () => call('pictures:keep', { slot, ...file }), file)
}

export async function pictureFrom(files: readonly PictureFile[]): Promise<PictureFile> {
  return (await import('./combine')).combine(files)
}

export async function wearFromDialog(slot: string): Promise<void> {
  const files = await call('pictures:chooseFiles')
  if (files.length > 0) await wearFile(slot, await pictureFrom(files))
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

export function readDropped(files: readonly File[]): Promise<PictureFile> {
  checkTogether(files.map(({ size }) => size))
  return Promise.all(files.map(readFile)).then(pictureFrom)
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
