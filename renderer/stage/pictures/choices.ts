import type { Look, Picture, PictureFile, Wardrobe } from '../../domain/pictures/wardrobe'
import { call, listen } from '../../host/requests'
import { Store } from '../../ui/store'
import { BUILT_IN, builtInUrl, defaultPicture } from './cast'

const PLAIN: Look = { mirror: false, crisp: false, clearBackground: false }

/** This window's copy of what the main process keeps. */
export const wardrobe = new Store<Wardrobe>({ pictures: [], looks: {}, slots: {}, given: {} })

let opened: Promise<void> | undefined

/** Fetches the wardrobe on first use, and follows other windows' changes from then on. */
export function openWardrobe(): Promise<void> {
  return (opened ??= call('pictures:getWardrobe').then((first) => {
    wardrobe.set(first)
    listen('wardrobeChanged', (next) => wardrobe.set(next))
  }))
}

export function lookOf({ id }: Picture, { looks }: Wardrobe = wardrobe.get()): Look {
  return looks[id] ?? PLAIN
}

/** Whether `--sprite` put this picture on the slot. */
export function isGiven(slot: string, { id }: Picture): boolean {
  return wardrobe.get().given[slot]?.id === id
}

/** What a slot should wear, followed by what it falls back on. */
export function choicesFor(slot: string): Picture[] {
  const { pictures, slots, given } = wardrobe.get()
  const stored = [...pictures, ...BUILT_IN].find(({ id }) => id === slots[slot])
  return [given[slot], stored, defaultPicture(slot)].filter((picture) => picture !== undefined)
}

export async function bytesOf(picture: Picture): Promise<PictureFile['bytes']> {
  const url = builtInUrl(picture)
  return url
    ? new Uint8Array(await (await fetch(url)).arrayBuffer())
    : call('pictures:read', picture)
}
