import { messageOf } from '../domain/errors'
import type { Handler, Handlers } from './handler'
import type { Host, HostWindow } from './host'

/**
 * Each is loaded when it is first asked, so that a race starts without the study. What its `handlers`
 * returns is also the type of what a page can ask, so that function declares none.
 */
const SERVICES = {
  simulation: () => import('./simulation'),
  bestTime: () => import('./best-time'),
  sound: () => import('./sound'),
  pictures: () => import('./pictures'),
  runs: () => import('./runs'),
  exports: () => import('./exports'),
  trials: () => import('./trials'),
  singleTrials: () => import('./single-trials'),
  study: () => import('./study'),
} satisfies Record<string, () => Promise<{ default: (host: Host) => Handlers }>>

type Services = {
  [Name in keyof typeof SERVICES]: ReturnType<
    Awaited<ReturnType<(typeof SERVICES)[Name]>>['default']
  >
}

/** All that a page can ask for, such as `sound:setMuted`. */
export type RequestName = {
  [Name in keyof Services]: `${Name}:${keyof Services[Name] & string}`
}[keyof Services]

type HandlerOf<Name> = Name extends `${infer Service extends keyof Services}:${infer Request}`
  ? Services[Service][Request & keyof Services[Service]]
  : never

export type PayloadOf<Name> = HandlerOf<Name> extends Handler<infer Payload> ? Payload : never
export type ReplyOf<Name> = HandlerOf<Name> extends Handler<unknown, infer Reply> ? Reply : never

export type Answer = { ok: true; value: unknown } | { ok: false; message: string }

/** All that a page has of its host. */
export interface Bridge {
  request(name: string, payload: unknown): Promise<Answer>
  /** Notices wait until there is a listener. */
  onNotice(listener: (name: string, payload: unknown) => void): void
}

export const UNKNOWN: Answer = { ok: false, message: 'An unknown message was refused.' }

export function preload(names: readonly (keyof Services)[]): void {
  for (const name of names) void SERVICES[name]()
}

export type Gateway = (window: HostWindow, name: unknown, payload?: unknown) => Promise<Answer>

/** The one way to the services. Every request is checked for name and shape. */
export function gatewayTo(host: Host): Gateway {
  const loaders = new Map(Object.entries(SERVICES))
  const started = new Map<string, Promise<Handlers>>()

  async function handlerOf(name: string): Promise<Handler | undefined> {
    const [service = '', request = ''] = name.split(':')
    const load = loaders.get(service)
    if (!load) return undefined
    const starting = started.get(service) ?? load().then((loaded) => loaded.default(host))
    started.set(service, starting)
    const handlers: Handlers = await starting
    return Object.hasOwn(handlers, request) ? handlers[request] : undefined
  }

  return async (window, name, payload) => {
    try {
      const found = await handlerOf(String(name))
      if (!found) return UNKNOWN
      const checked = found.schema.safeParse(payload)
      if (!checked.success) throw new Error(`A malformed ${String(name)} message was refused.`)
      return { ok: true, value: await found.answer(checked.data, window) }
    } catch (error) {
      return { ok: false, message: messageOf(error) }
    }
  }
}
