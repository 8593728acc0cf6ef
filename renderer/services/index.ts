import { EVERYWHERE } from './everywhere'
import { gatewayOf, type Answer, type Gateway, type ServiceList } from './gateway'
import type { Handler } from './handler'
import type { Host } from './host'

/**
 * Each is loaded when it is first asked, so that a race starts without the study. What its `handlers`
 * returns is also the type of what a page can ask, so that function declares none.
 */
const SERVICES = {
  ...EVERYWHERE,
  study: () => import('./study'),
  programs: () => import('../programs/services'),
  program: () => import('../programs/services/program-window'),
  class: () => import('../programs/services/class-window'),
} satisfies ServiceList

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

export type { Answer, Gateway }

/** What a web page keeps through a reload of its tab, as JSON. */
export interface TabSession {
  /** The source is asked for its value whenever the page may be about to go. */
  keep(name: string, source: () => unknown): void
  restore(name: string): unknown
}

interface WebPage {
  /** Only a hosted page has an address to share. */
  readonly isHosted: boolean
  /** It is embedded in another page. */
  readonly isFramed: boolean
  readonly session: TabSession
}

/** All that a page has of its host. */
export interface Bridge {
  request(name: string, payload: unknown): Promise<Answer>
  /** The host finds the places of these dropped files for itself. A web page cannot. */
  readonly openSubmissions?: (files: File[]) => Promise<Answer>
  /** Notices wait until there is a listener. */
  onNotice(listener: (name: string, payload: unknown) => void): void
  /** It is there if the host is a web page. */
  readonly webPage?: WebPage
}

export const UNKNOWN: Answer = { ok: false, message: 'An unknown message was refused.' }

export function preload(names: readonly (keyof Services)[]): void {
  for (const name of names) void SERVICES[name]()
}

export function gatewayTo(host: Host): Gateway {
  return gatewayOf(SERVICES, host, UNKNOWN)
}
