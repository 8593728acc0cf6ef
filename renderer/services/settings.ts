import type { FileContents } from '../domain/versioned'
import type { Host } from './host'
import { jsonStore, type JsonStore } from './json-store'

const SIDES = ['x', 'y', 'width', 'height'] as const

interface StoredSettings {
  readonly muted: boolean
  /** Where each kind of window was last closed. */
  readonly places: Readonly<Record<string, Record<(typeof SIDES)[number], number>>>
}

export type Settings = JsonStore<StoredSettings>

function isBounds(bounds: FileContents): boolean {
  return SIDES.every((side) => bounds[side] === (Number(bounds[side]) | 0))
}

/** The first window waits for its saved bounds, so this one file is checked without loading zod. */
function parse({ muted, places }: FileContents): StoredSettings {
  if (typeof muted !== 'boolean' || !Object.values(places as object).every(isBounds))
    throw new Error('The settings are damaged.')
  return { muted, places: places as StoredSettings['places'] }
}

export function settingsIn(host: Host): Settings {
  const initial = { muted: false, places: {} }
  return jsonStore(host, { name: 'settings.json', schema: { parse }, initial })
}
