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

const builtInFiles = new Map<string, Promise<ArrayBuffer>>()

export async function bytesOf(picture: Picture): Promise<PictureFile['bytes']> {
  const url = builtInUrl(picture)
  if (!url) return call('pictures:read', picture)
  const file = builtInFiles.get(url) ?? fetch(url).then((response) => response.arrayBuffer())
  builtInFiles.set(url, file)
  // The decoder takes the bytes away.
  return new Uint8Array((await file).slice(0))
}

/** Asks for what the first scene will need, while its view is still loading. */
export function fetchAhead(slots: readonly string[]): void {
  // A failure is told when the picture is wanted.
  if (slots.length > 0)
    void Promise.allSettled([openWardrobe(), ...slots.map(defaultPicture).map(bytesOf)])
}
