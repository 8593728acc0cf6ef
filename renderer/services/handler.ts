import type * as z from 'zod'
import type { HostWindow, WindowRoutes } from './host'

/** Answers one kind of request. What it throws reaches the user as a message. */
export interface Handler<Payload = unknown, Reply = unknown> {
  /** Checks what the page sends. */
  readonly schema: z.ZodType<Payload>
  answer(payload: Payload, window: HostWindow): Reply | Promise<Reply>
}

export type Handlers = Readonly<Record<string, Handler>>

export function handler<Payload, Reply>(
  schema: z.ZodType<Payload>,
  answer: (payload: NoInfer<Payload>, window: HostWindow) => Reply | Promise<Reply>,
): Handler<Payload, Reply> {
  return { schema, answer }
}

/** The window's route. Throws if the window shows another kind of page. */
export function routeIn<Page extends keyof WindowRoutes>(
  { route }: HostWindow,
  page: Page,
): WindowRoutes[Page] {
  if (route.page !== page) throw new Error(`This window shows no ${page}.`)
  return route as WindowRoutes[Page]
}
