import type { RequestResult } from './gateway'
import type { Handler } from './handler'

/**
 * Each service is loaded on its first request, so that a race starts without the rest. What its `handlers`
 * returns is also the type of what a page can ask, so that function declares none.
 */
export const SHARED_SERVICES = {
  simulation: () => import('./simulation'),
  bestTime: () => import('./best-time'),
  sound: () => import('./sound'),
  pictures: () => import('./pictures'),
  runs: () => import('./runs'),
  exports: () => import('./exports'),
  page: () => import('./page'),
}

/** The handlers of each service in a list. */
export type ServicesIn<List> = {
  [Name in keyof List]: List[Name] extends () => Promise<{ default(host: never): infer Handlers }>
    ? Handlers
    : never
}

/** Each feature adds its own services to this, in its `services/list.ts`. */
export interface Services extends ServicesIn<typeof SHARED_SERVICES> {}

/** All that a page can ask for, such as `sound:setMuted`. */
export type RequestName = {
  [Name in keyof Services]: `${Name}:${keyof Services[Name] & string}`
}[keyof Services]

type HandlerOf<Name> = Name extends `${infer Service extends keyof Services}:${infer Request}`
  ? Services[Service][Request & keyof Services[Service]]
  : never

export type PayloadOf<Name> = HandlerOf<Name> extends Handler<infer Payload> ? Payload : never
export type ReplyOf<Name> = HandlerOf<Name> extends Handler<unknown, infer Reply> ? Reply : never

/** What a web page keeps through a reload of its tab, as JSON. */
export interface TabSession {
  /** `source` is called for its value whenever the page may be about to unload. */
  keep(name: string, source: () => unknown): void
  restore(name: string): unknown
}

interface WebPage {
  /** Only a hosted page has an address to share. */
  readonly isHosted: boolean
  /** It is embedded in another page. */
  readonly isFramed: boolean
  readonly session?: TabSession
}

/** The API that a host exposes to its pages. */
export interface Bridge {
  request(name: string, payload: unknown): Promise<RequestResult>
  /** The host finds the paths of these dropped files for itself. A web page cannot. */
  readonly openSubmissions?: (files: File[]) => Promise<RequestResult>
  /** Notices wait until there is a listener. */
  onNotice(listener: (name: string, payload: unknown) => void): void
  /** It is there if the host is a web page. */
  readonly webPage?: WebPage
}
