// A runtime's replies to a `TraceQuery`. A program can forge them, so each has a schema.
import * as z from 'zod'
import { LIMITS } from './limits'
import { sceneChanges, sourceLocation } from './messages'

/** A runtime shortens names and values to this many characters. */
export const MAX_TRACE_TEXT = 200
/** A call's further variables are left out. */
export const MAX_TRACE_VARIABLES = 200

const whole = z.int().min(0)
// JavaScript counts an emoji as two characters, and other languages count it as one.
const text = z.string().max(2 * MAX_TRACE_TEXT)

/** A plain value as the language writes it, such as `1.0` or `'hi'`, or else an object's id. */
const value = z.union([text, z.object({ id: whole })])
const named = z.tuple([text, value])

const tracedObject = z.object({
  /** One object has one id throughout a trace, and no other object ever has it. */
  id: whole,
  /** Such as `list` or `Circle`. */
  type: text,
  /** How many items or fields it has. */
  size: whole,
  /** The position of the first of `parts`, which is 0 unless a page asked for another. */
  from: whole,
  /** Each is named as the language would, such as `[0]` or `x`. A closed object has none. */
  parts: z.array(named).max(LIMITS.traceParts).optional(),
})

const tracedCall = z.object({
  /** The global variables are at depth 0, and the outermost call is at depth 1. */
  depth: whole,
  /** The function's name, which is empty at depth 0. */
  name: text,
  /** The caller's line. There is none if no line of the program led to the call. */
  calledFrom: sourceLocation.optional(),
  /** An event loop on that line made the call, so the next line to run is another handler's. */
  isHandler: z.literal(true).optional(),
  variables: z.array(named).max(MAX_TRACE_VARIABLES),
})

/** The state at one moment. A list holds only what differs from when it was last sent in this trace. */
const traceStep = z.object({
  /**
   * `line`: that line is about to run. `return`: the innermost call is about to return.
   * `end`: the frame is over. It is the last step of every trace, and no other step is an `end`.
   */
  event: z.enum(['line', 'return', 'end']),
  /** Only an `end` may have none. */
  location: sourceLocation.optional(),
  /** Of the innermost call. Only the student's own functions count as calls. */
  depth: whole,
  /** What a `return` gives. There is none for a void function, or when an error ends the call. */
  returned: value.optional(),
  /** Of depth 0 and the innermost `LIMITS.traceCalls` calls. */
  calls: z.array(tracedCall).optional(),
  /** Of the objects that `returned`, those calls and the parts of open objects refer to. */
  objects: z.array(tracedObject).optional(),
  /** Since the previous step, or for the first step since the previous frame. */
  printed: z.string().optional(),
  /** Likewise. */
  scene: sceneChanges.optional(),
})

const stepPosition = z.object({ frame: whole, step: whole })

export const traceReply = z.union([
  z.object({ steps: z.array(traceStep).min(1).max(LIMITS.traceSteps) }),
  /** The answer to `watch`. A variable also changes when it comes into being. */
  z.object({ lastChange: stepPosition.nullable() }),
  /** It passed `LIMITS.traceSteps`, `traceLength` or `traceSeconds`. */
  z.object({ isTooLong: z.literal(true) }),
])

export type TracedValue = z.infer<typeof value>
export type TracedObject = z.infer<typeof tracedObject>
export type TracedCall = z.infer<typeof tracedCall>
export type TraceStep = z.infer<typeof traceStep>
export type StepPosition = z.infer<typeof stepPosition>
export type TraceReply = z.infer<typeof traceReply>
