import * as z from 'zod'
import {
  MAX_PICTURE_BYTES,
  type DisplayOptions,
  type PictureRef,
  type PictureFile,
} from '../../domain/pictures/sprite-settings'
import { causeOf, codeOf } from '../file-errors'
import { hashOf } from '../hash'
import type { Bytes, Folder, Host } from '../host'
import { jsonStore, type JsonStore } from '../json-store'

/** A slot, a built-in picture's name, or a user's picture's hash. Safe as a file name. */
export const keySchema = z.string().regex(/^[a-z0-9]{1,64}$/)
export const pictureSchema = z.object({ id: keySchema, name: z.string().max(1000) })
export const displayOptionsSchema = z.object({
  mirror: z.boolean(),
  crisp: z.boolean(),
  clearBackground: z.boolean(),
}) satisfies z.ZodType<DisplayOptions>

const schema = z.object({
  pictures: z.array(pictureSchema),
  looks: z.record(keySchema, displayOptionsSchema),
  slots: z.record(keySchema, keySchema),
})

/** The user's pictures: a list, and their bytes in a folder beside it. */
export class PictureLibrary {
  readonly list: JsonStore<z.infer<typeof schema>>
  readonly #folder: Folder

  constructor(host: Host) {
    const initial = { pictures: [], looks: {}, slots: {} }
    this.list = jsonStore(host, { name: 'sprites.json', schema, initial })
    this.#folder = host.data.folder('sprites')
  }

  /** Adding a picture again repairs its copy. Gives its id. */
  async add({ name, bytes }: PictureFile): Promise<string> {
    const id = await hashOf(bytes)
    try {
      await this.#folder.file(id).write(bytes)
    } catch (error) {
      throw new Error(`${name} could not be copied into the app’s data: ${causeOf(error)}.`)
    }
    this.list.update((stored) => ({
      ...stored,
      pictures: [{ id, name }, ...stored.pictures.filter((other) => other.id !== id)],
    }))
    return id
  }

  async read({ id, name }: PictureRef): Promise<Bytes> {
    const copy = this.#folder.file(id)
    const bytes = await copy.read(MAX_PICTURE_BYTES).catch((error: unknown) => {
      const fault = codeOf(error) === 'ENOENT' ? 'is missing' : `is unreadable: ${causeOf(error)}`
      throw new Error(`The stored copy of ${name} ${fault}.`)
    })
    if ((await hashOf(bytes)) !== id) throw new Error(`The stored copy of ${name} is damaged.`)
    return bytes
  }

  /** Every slot that had the picture goes back to its default. */
  remove({ id, name }: PictureRef): void {
    try {
      this.#folder.file(id).removeNow()
    } catch (error) {
      throw new Error(`${name} could not be removed: ${causeOf(error)}.`)
    }
    this.list.update(({ pictures, looks, slots }) => ({
      pictures: pictures.filter((other) => other.id !== id),
      looks: Object.fromEntries(Object.entries(looks).filter(([other]) => other !== id)),
      slots: Object.fromEntries(Object.entries(slots).filter(([, assigned]) => assigned !== id)),
    }))
  }
}
