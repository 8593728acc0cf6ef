// What goes over the MessagePort between a host and the sandbox's page.
import * as z from 'zod'
import { LIMITS } from './limits'

export interface SandboxRequest {
  readonly id: number
  /**
   * `restart` replaces the worker, and its text is a language's id. `ask` passes its text on.
   * `paint` gives the page a worker's reply to draw, and `picture` asks for the result as a PNG.
   */
  readonly type: 'restart' | 'ask' | 'paint' | 'picture'
  readonly text: string
}

export const sandboxReply = z.union([
  z.object({ id: z.int(), text: z.string().max(LIMITS.replyLength) }),
  z.object({ id: z.int(), failure: z.enum(['notStarted', 'crashed', 'replySize']) }),
])

export type SandboxReply = z.infer<typeof sandboxReply>

/** The page offers this while it prepares a runtime. A host may serve it as `snapshots/<language>`. */
export const snapshotToStore = z.object({
  language: z.string().regex(/^[a-z]+$/),
  file: z.instanceof(Uint8Array),
})

export type SnapshotToStore = z.infer<typeof snapshotToStore>
