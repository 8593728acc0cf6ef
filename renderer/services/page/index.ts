import { fromUint8Array } from 'js-base64'
import * as z from 'zod'
import { RUN_LIMITS } from '../../domain/engine/run-file'
import { checkPageSize, pageWith, type PageContents, type PagePicture } from './contents'
import type { Picture, PictureFile } from '../../domain/pictures/wardrobe'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { Host, HostWindow } from '../host'
import { Library } from '../pictures/library'
import { filesGivenTo } from '../pictures/picture-files'
import { parseRun } from '../runs/run-files'

/** Pictures by slot, as a page holds them. A built-in one has no bytes. */
export function embedded(
  worn: readonly (readonly [string, PictureFile | Picture])[],
): PageContents['pictures'] {
  checkPageSize(worn.flatMap(([, picture]) => ('bytes' in picture ? [picture.bytes] : [])))
  const entries = worn.map(([slot, picture]): [string, PagePicture] => [
    slot,
    'bytes' in picture ? { name: picture.name, base64: fromUint8Array(picture.bytes) } : picture,
  ])
  return Object.fromEntries(entries)
}

export default function handlers(host: Host) {
  const library = new Library(host)

  /** What the characters wear in this window, where that is not their default. */
  async function outfitOf(window: HostWindow, only?: readonly string[]): Promise<PageContents> {
    const { pictures, slots, looks } = library.list.read()
    const given = await filesGivenTo(window)
    const worn: [string, Picture | (Picture & PictureFile)][] = []
    for (const slot of only ?? new Set([...given.keys(), ...Object.keys(slots)])) {
      const id = slots[slot]
      const own = pictures.find((picture) => picture.id === id)
      const picture =
        given.get(slot) ??
        (own && { ...own, bytes: await library.read(own) }) ??
        (id && { id, name: id })
      if (picture) worn.push([slot, picture])
    }
    const wornLooks = Object.entries({ ...window.outfit?.looks, ...looks }).filter(([id]) =>
      worn.some(([, picture]) => picture.id === id),
    )
    return { pictures: embedded(worn), looks: Object.fromEntries(wornLooks) }
  }

  return {
    /** Without a run, the page opens on the launcher. Answers with the file's name, unless cancelled. */
    save: handler(z.string().max(RUN_LIMITS.bytes).optional(), async (run, window) => {
      const saved = run === undefined ? undefined : parseRun('The run', run)
      const slots = saved && (saved.simulation.spriteSlots?.(saved.script.params) ?? [])
      const page = pageWith(await host.blankPage(), { run, ...(await outfitOf(window, slots)) })
      const name = saved ? `${saved.simulation.id}-${saved.script.seed}.html` : 'tickworld.html'
      return saveAs(window, { title: 'Save as a web page', name }, page)
    }),
  }
}
