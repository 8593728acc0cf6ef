import * as z from 'zod'
import { MAX_PICTURE_BYTES, type SpriteSettings } from '../../domain/pictures/sprite-settings'
import { handler } from '../handler'
import type { Host, HostWindow } from '../host'
import { keySchema, PictureLibrary, displayOptionsSchema, pictureSchema } from './library'
import { askForPictures, overridesOf } from './picture-files'

export default function handlers(host: Host) {
  const library = new PictureLibrary(host)

  async function settingsOf(window: HostWindow): Promise<SpriteSettings> {
    const files = [...(await overridesOf(window))]
    const overrides = Object.fromEntries(files.map(([slot, { id, name }]) => [slot, { id, name }]))
    const stored = library.list.read()
    return { ...stored, looks: { ...window.embeddedSprites?.looks, ...stored.looks }, overrides }
  }

  /** Sends the changed settings to the other windows, and returns them for this one. */
  async function shareChange(window: HostWindow): Promise<SpriteSettings> {
    for (const other of host.windows()) {
      if (other !== window && other.route.page === 'simulation')
        other.send('spriteSettingsChanged', await settingsOf(other))
    }
    return settingsOf(window)
  }

  /** A choice made in a window also replaces that window's `--sprite` picture for the slot. */
  async function assign(window: HostWindow, slot: string, id: string): Promise<SpriteSettings> {
    library.list.update((stored) => ({ ...stored, slots: { ...stored.slots, [slot]: id } }))
    const given = await overridesOf(window)
    given.delete(slot)
    return shareChange(window)
  }

  return {
    getSettings: handler(z.void(), (_nothing, window) => settingsOf(window)),
    read: handler(pictureSchema, async (picture, window) => {
      const given = [...(await overridesOf(window)).values()].find(({ id }) => id === picture.id)
      return given && 'bytes' in given ? given.bytes : library.read(picture)
    }),
    /** Opens the file dialog. Nothing is stored until the page has decoded the file. */
    chooseFiles: handler(z.void(), (_nothing, window) => askForPictures(window)),
    /** Copies a picture into the app's data, and puts it on a slot. */
    keep: handler(
      z.object({
        slot: keySchema,
        name: pictureSchema.shape.name,
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_PICTURE_BYTES),
      }),
      async (file, window) => assign(window, file.slot, await library.add(file)),
    ),
    assign: handler(z.object({ slot: keySchema, id: keySchema }), ({ slot, id }, window) =>
      assign(window, slot, id),
    ),
    setLook: handler(
      z.object({ id: keySchema, look: displayOptionsSchema }),
      async ({ id, look }, window) => {
        library.list.update((stored) => ({ ...stored, looks: { ...stored.looks, [id]: look } }))
        await shareChange(window)
      },
    ),
    /** Asks first, since the app's copy may be the only one. */
    remove: handler(pictureSchema, async (picture, window) => {
      const message = `Remove Tickworld’s copy of ${picture.name}? Your own file is not touched.`
      if (await window.confirm({ message, action: 'Remove' })) library.remove(picture)
      return shareChange(window)
    }),
    /** Why a `--sprite` file could not be decoded, for standard error. */
    printError: handler(z.string().max(2000), (message) => host.printError(message)),
  }
}
