import type * as z from 'zod'
import type { HostWindow, SimulationRoute } from './host'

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

export function simulationIn({ route }: HostWindow): SimulationRoute {
  if (route.page !== 'simulation') throw new Error('This window shows no simulation.')
  return route
}
