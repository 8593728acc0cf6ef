import { messageOf } from '../domain/errors'
import type { Handler, Handlers } from './handler'
import type { Host, HostWindow } from './host'

type ServiceList = Record<string, () => Promise<{ default: (host: Host) => Handlers }>>

export type RequestResult = { ok: true; value: unknown } | { ok: false; message: string }

export const UNKNOWN_REQUEST: RequestResult = {
  ok: false,
  message: 'An unknown message was refused.',
}

export interface Gateway {
  (window: HostWindow, name: unknown, payload?: unknown): Promise<RequestResult>
  /** Whether this host has the service that answers such a request. */
  offers(name: string): boolean
}

/** Routes every request to its service. The name and the payload are validated first. */
export function createGateway(
  services: ServiceList,
  host: Host,
  unknown = UNKNOWN_REQUEST,
): Gateway {
  const loaders = new Map(Object.entries(services))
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

  async function dispatch(
    window: HostWindow,
    name: unknown,
    payload?: unknown,
  ): Promise<RequestResult> {
    try {
      const found = await handlerOf(String(name))
      if (!found) return unknown
      const checked = found.schema.safeParse(payload)
      if (!checked.success) throw new Error(`A malformed ${String(name)} message was refused.`)
      return { ok: true, value: await found.answer(checked.data, window) }
    } catch (error) {
      return { ok: false, message: messageOf(error) }
    }
  }

  return Object.assign(dispatch, {
    offers: (name: string) => loaders.has(name.split(':')[0] ?? ''),
  })
}
