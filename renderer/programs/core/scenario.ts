// A way to play any student's program: a seed, a time, and inputs that fit any window.
import * as z from 'zod'
import { MAX_SEED } from '../../domain/engine/random'
import { LIMITS } from './limits'
import { colourName, shapeName, wordFrom } from './shape-query'

export const MAX_SCENARIO_SECONDS = 600
export const MAX_SCENARIO_INPUTS = 2000

const share = z.number().min(0, 'it must be from 0 to 1').max(1, 'it must be from 0 to 1')
const text = z.string().max(LIMITS.typed)
/** Without it, the input is given when the program next waits for one. */
const ms = z.number().min(0).optional()
/** How long a button or a key stays down. It is at least one frame. */
const holdMs = z.number().min(0).optional()

const click = z
  .strictObject({
    type: z.literal('click'),
    x: share.optional(),
    y: share.optional(),
    /** A text to click on, in place of `x` and `y`. */
    on: text.trim().min(1).optional(),
    /** The topmost such shape is clicked, in place of `x` and `y`. */
    shape: shapeName.optional(),
    colour: colourName.optional(),
    /** The click just misses that button or shape, above or below it, or to one side. */
    miss: wordFrom(['vertically', 'sideways']).optional(),
    button: z.enum(['middle', 'right']).optional(),
    ms,
    holdMs,
  })
  .refine(
    ({ x, y, on, shape }) => (x !== undefined && y !== undefined) || (on ?? shape),
    'a click needs "x" and "y", or "on", or "shape"',
  )
  .refine(({ miss, on, shape }) => !miss || (on ?? shape), '"miss" needs "on" or "shape"')

export const scenarioInput = z.discriminatedUnion(
  'type',
  [
    click,
    z.strictObject({ type: z.literal('move'), x: share, y: share, ms }),
    z.strictObject({ type: z.literal('key'), key: text.min(1), ms, holdMs }),
    z.strictObject({ type: z.literal('line'), text, ms }),
    /** Replaces the text of the window's text field with this number, counted from 1. */
    z.strictObject({ type: z.literal('field'), number: z.int().min(1).default(1), text, ms }),
  ],
  'it must be one of click, move, key, line, field',
)

export const scenario = z.strictObject({
  name: z.string().min(1).max(100),
  seed: z.int().min(0).max(MAX_SEED).default(1),
  /** Of the run's own time. */
  seconds: z.number().positive().max(MAX_SCENARIO_SECONDS).default(10),
  inputs: z.array(scenarioInput).max(MAX_SCENARIO_INPUTS).default([]),
  /** The script's `entry`. */
  start: text.optional(),
  /** It is tried on a program that does not say how it starts. */
  spareStart: text.optional(),
})

export type ScenarioInput = z.infer<typeof scenarioInput>
export type Scenario = z.infer<typeof scenario>
