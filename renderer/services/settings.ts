import * as z from 'zod'
import type { Host } from './host'
import { jsonStore, type JsonStore } from './json-store'

const bounds = z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() })

const schema = z.object({
  muted: z.boolean(),
  /** Where each kind of window was last closed. */
  places: z.record(z.string(), bounds),
})

export type Settings = JsonStore<z.infer<typeof schema>>

export function settingsIn(host: Host): Settings {
  return jsonStore(host, { name: 'settings.json', schema, initial: { muted: false, places: {} } })
}
