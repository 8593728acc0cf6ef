// What the probe saw of one run. It comes from the sandbox, so it has a schema.
import * as z from 'zod'
import { runEnd, sourceLocation } from '../../core/messages'

const name = z.string().max(500)
const id = z.int()
const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })
const point = box.pick({ x: true, y: true })

/** All that one object's methods drew in one frame, without text. */
const figure = z.object({
  id,
  className: name,
  box,
  /** The median of its shapes' centres, which a leash or a shadow hardly moves. */
  centre: point,
  /** Its largest shape. */
  body: box,
  /** The colour of its largest circle. */
  disc: z.string().max(9).optional(),
  /** Objects that the same calls led to have the same number, as the turns of one loop do. */
  route: id,
  location: sourceLocation.optional(),
})

const label = z.object({
  text: name,
  box,
  /** The small shape that it stands on. */
  button: box.optional(),
})

const chaseCall = z.object({
  id,
  target: point,
  /** The other objects that had exactly those two numbers among their fields. */
  matches: z.array(id),
  location: sourceLocation.optional(),
})

const chaseFrame = z.object({
  figures: z.array(figure),
  labels: z.array(label),
  chases: z.array(chaseCall),
  /** The red, green and blue of some points near the top. */
  sky: z.array(z.number()),
})

export const chaseReport = z.object({
  width: z.number(),
  height: z.number(),
  frames: z.array(chaseFrame),
  classes: z.array(z.object({ name, isClass: z.boolean(), hasChase: z.boolean() })),
  /** The arrays and lists of the sketch's own objects. */
  groups: z.array(z.object({ isArray: z.boolean(), className: name, ids: z.array(id) })),
  drawsPictures: z.boolean(),
  lacksFile: z.boolean(),
  /** The last frame drew so little that a limit of loops or calls means it would never end. */
  isStuck: z.boolean(),
  end: runEnd.optional(),
})

/** The probe's options: how many frames to play, and which to describe. The others stay empty. */
export const frameSpan = z.object({
  until: z.int(),
  from: z.int().default(0),
  every: z.int().default(1),
})

export type FrameSpan = z.infer<typeof frameSpan>
export type ChaseFigure = z.infer<typeof figure>
export type ChaseLabel = z.infer<typeof label>
export type ChaseCall = z.infer<typeof chaseCall>
export type ChaseFrame = z.infer<typeof chaseFrame>
export type ChaseReport = z.infer<typeof chaseReport>

export const UNRECORDED: ChaseFrame = { figures: [], labels: [], chases: [], sky: [] }
