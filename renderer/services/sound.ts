import * as z from 'zod'
import { handler } from './handler'
import type { Host } from './host'
import { settingsIn } from './settings'

export default function handlers(host: Host) {
  const settings = settingsIn(host)

  function mute(muted: boolean): void {
    // Every window is muted even if the setting cannot be saved.
    for (const window of host.windows()) window.send('mutedChanged', muted)
    settings.update((stored) => ({ ...stored, muted }))
  }

  return {
    getMuted: handler(z.void(), () => settings.read().muted),
    setMuted: handler(z.boolean(), mute),
    toggleMuted: handler(z.void(), () => mute(!settings.read().muted)),
  }
}
