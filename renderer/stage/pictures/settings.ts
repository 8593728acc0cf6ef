import type {
  DisplayOptions,
  PictureRef,
  PictureFile,
  SpriteSettings,
} from '../../domain/pictures/sprite-settings'
import { call, listen } from '../../host/requests'
import { Store } from '../../ui/store'
import { BUILT_IN, builtInUrl, defaultPicture } from './built-in'

const DEFAULT_DISPLAY: DisplayOptions = { mirror: false, crisp: false, clearBackground: false }

/** This window's copy of what the main process keeps. */
export const spriteSettings = new Store<SpriteSettings>({
  pictures: [],
  looks: {},
  slots: {},
  overrides: {},
})

/** Display options that are still being stored, by picture. */
const unstoredLooks = new Map<string, DisplayOptions>()

/** Takes new settings. They may have been sent before the user's latest change, which is kept. */
export function receiveSettings(next: SpriteSettings): void {
  spriteSettings.set({ ...next, looks: { ...next.looks, ...Object.fromEntries(unstoredLooks) } })
}

let loading: Promise<void> | undefined

/** Fetches the settings on first use, and follows other windows' changes from then on. */
export function loadSpriteSettings(): Promise<void> {
  return (loading ??= call('pictures:getSettings').then((first) => {
    receiveSettings(first)
    listen('spriteSettingsChanged', receiveSettings)
  }))
}

export function displayOptionsOf(
  { id }: PictureRef,
  { looks }: SpriteSettings = spriteSettings.get(),
): DisplayOptions {
  return looks[id] ?? DEFAULT_DISPLAY
}

/** The change shows at once, and goes back if it cannot be stored. */
export async function changeDisplayOptions(
  picture: PictureRef,
  change: Partial<DisplayOptions>,
): Promise<void> {
  const { id } = picture
  const before = displayOptionsOf(picture)
  const look = { ...before, ...change }
  function show(options: DisplayOptions): void {
    const settings = spriteSettings.get()
    spriteSettings.set({ ...settings, looks: { ...settings.looks, [id]: options } })
  }
  unstoredLooks.set(id, look)
  show(look)
  try {
    await call('pictures:setLook', { id, look })
  } catch (error) {
    show(before)
    throw error
  } finally {
    if (unstoredLooks.get(id) === look) unstoredLooks.delete(id)
  }
}

/** Whether `--sprite` put this picture on the slot. */
export function isOverride(slot: string, { id }: PictureRef): boolean {
  return spriteSettings.get().overrides[slot]?.id === id
}

/** The picture that a slot should show, followed by its fallbacks. */
export function candidatesFor(slot: string): PictureRef[] {
  const { pictures, slots, overrides } = spriteSettings.get()
  const stored = [...pictures, ...BUILT_IN].find(({ id }) => id === slots[slot])
  return [overrides[slot], stored, defaultPicture(slot)].filter((picture) => picture !== undefined)
}

const builtInFiles = new Map<string, Promise<ArrayBuffer>>()

export async function bytesOf(picture: PictureRef): Promise<PictureFile['bytes']> {
  const url = builtInUrl(picture)
  if (!url) return call('pictures:read', picture)
  const file = builtInFiles.get(url) ?? fetch(url).then((response) => response.arrayBuffer())
  builtInFiles.set(url, file)
  // The decoder detaches the buffer that it is given, so it gets a copy.
  return new Uint8Array((await file).slice(0))
}

/** Fetches what the first scene will need, while its view is still loading. */
export function prefetchPictures(slots: readonly string[]): void {
  // A failure is reported later, when the picture is needed.
  if (slots.length > 0)
    void Promise.allSettled([loadSpriteSettings(), ...slots.map(defaultPicture).map(bytesOf)])
}
