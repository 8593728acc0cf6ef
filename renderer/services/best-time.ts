import * as z from 'zod'
import { balloonParams } from '../simulations/balloon/params'
import { handler } from './handler'
import type { Host } from './host'
import { jsonStore } from './json-store'

/** Names the settings by where they leave the defaults. The colour does not affect the time. */
function keyOf(values: Record<string, number>): string {
  const { defaults } = balloonParams
  const params = { ...balloonParams.parse(values), colorWindow: defaults.colorWindow }
  const changed = Object.entries(params).filter(
    ([name, value]) => value !== Reflect.get(defaults, name),
  )
  return changed.map(([name, value]) => `${name}=${value}`).join(' ') || 'defaults'
}

export default function handlers(host: Host) {
  const schema = z.object({ best: z.record(z.string(), z.number()) })
  const store = jsonStore(host, { name: 'balloon.json', schema, initial: { best: {} } })
  return {
    /** Offers a balloon time for these settings, and answers with the best so far. */
    offer: handler(
      z.object({ params: z.record(z.string(), z.number()), seconds: z.number().min(0) }),
      ({ params, seconds }) => {
        const key = keyOf(params)
        const before = store.read().best[key] ?? 0
        if (seconds > before) store.update(({ best }) => ({ best: { ...best, [key]: seconds } }))
        return Math.max(before, seconds)
      },
    ),
  }
}
