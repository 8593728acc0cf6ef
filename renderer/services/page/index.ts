import { fromUint8Array } from 'js-base64'
import * as z from 'zod'
import { RUN_LIMITS } from '../../domain/engine/run-file'
import { checkPageSize, pageWith, type PageContents, type PagePicture } from './contents'
import type { PictureRef, PictureFile } from '../../domain/pictures/sprite-settings'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { Host, HostWindow } from '../host'
import { PictureLibrary } from '../pictures/library'
import { overridesOf } from '../pictures/picture-files'
import { parseRun } from '../runs/run-files'

/** Pictures by slot, as a page holds them. A built-in one has no bytes. */
export function embedPictures(
  assigned: readonly (readonly [string, PictureFile | PictureRef])[],
): PageContents['pictures'] {
  checkPageSize(assigned.flatMap(([, picture]) => ('bytes' in picture ? [picture.bytes] : [])))
  const entries = assigned.map(([slot, picture]): [string, PagePicture] => [
    slot,
    'bytes' in picture ? { name: picture.name, base64: fromUint8Array(picture.bytes) } : picture,
  ])
  return Object.fromEntries(entries)
}

export default function handlers(host: Host) {
  const library = new PictureLibrary(host)

  /** This window's pictures, for the slots that do not have their default. */
  async function spritesOf(window: HostWindow, only?: readonly string[]): Promise<PageContents> {
    const { pictures, slots, looks } = library.list.read()
    const overrides = await overridesOf(window)
    const assigned: [string, PictureRef | (PictureRef & PictureFile)][] = []
    for (const slot of only ?? new Set([...overrides.keys(), ...Object.keys(slots)])) {
      const id = slots[slot]
      const own = pictures.find((picture) => picture.id === id)
      const picture =
        overrides.get(slot) ??
        (own && { ...own, bytes: await library.read(own) }) ??
        (id && { id, name: id })
      if (picture) assigned.push([slot, picture])
    }
    const usedLooks = Object.entries({ ...window.embeddedSprites?.looks, ...looks }).filter(
      ([id]) => assigned.some(([, picture]) => picture.id === id),
    )
    return { pictures: embedPictures(assigned), looks: Object.fromEntries(usedLooks) }
  }

  return {
    /** Without a run, the page opens on the launcher. Answers with the file's name, unless cancelled. */
    save: handler(z.string().max(RUN_LIMITS.bytes).optional(), async (run, window) => {
      const saved = run === undefined ? undefined : parseRun('The run', run)
      const slots = saved && (saved.simulation.spriteSlots?.(saved.script.params) ?? [])
      const page = pageWith(await host.blankPage(), { run, ...(await spritesOf(window, slots)) })
      const name = saved ? `${saved.simulation.id}-${saved.script.seed}.html` : 'tickworld.html'
      return saveAs(window, { title: 'Save as a web page', name }, page)
    }),
  }
}
