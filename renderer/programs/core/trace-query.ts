// What the app asks a runtime about the steps of a frame. `trace.ts` has the replies.
import * as z from 'zod'

const whole = z.int().min(0)

/** A variable of the call at this depth, and then a position in each object on the way down. */
const variablePath = z.object({
  depth: whole,
  name: z.string().max(500),
  positions: z.array(whole).max(100),
})

/**
 * From this step on, the object shows its parts from position `from`, and is never closed. A later
 * page of the same object replaces it. Ids are given in the order in which objects are first met,
 * so an id from an earlier trace holds as long as the pages before this one are the same.
 */
const objectPage = z.object({ step: whole, object: whole, from: whole })

export const traceQuery = z.object({
  frame: whole,
  /** In the order of their steps. */
  pages: z.array(objectPage).max(1000),
  /**
   * Asks for no steps, but for the last one that shows a change of this variable or of anything
   * in it, from the start of the run up to and including `step` of `frame`.
   */
  watch: variablePath.extend({ step: whole }).optional(),
})

export type VariablePath = z.infer<typeof variablePath>
export type ObjectPage = z.infer<typeof objectPage>
export type TraceQuery = z.infer<typeof traceQuery>
