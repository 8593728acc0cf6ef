// What the probe saw of one run. python/race_probe writes it.
import * as z from 'zod'
import { notes, programInput, runEnd, sourceLocation } from '../../core/messages'

const name = z.string().max(500)
const number = z.number()
const count = z.int().min(0)
const horse = z.int().min(0).max(50)
const wait = z.enum(['click', 'key', 'line'])
const when = z.object({ frame: count, location: sourceLocation.nullable() })

/** It `fits` if it can be called as the assignment says. */
const method = z
  .object({ location: sourceLocation, parameters: z.array(name).max(300), fits: z.boolean() })
  .nullable()

/** What each showed, whether a `roll` method returned that, and how many random numbers it took. */
const rolls = z.array(z.tuple([number.nullable(), z.boolean(), count])).max(10)
/** The largest whole x for which `crossed_finish_line(x)` is true. */
const reach = number.nullable()

const event = z.discriminatedUnion('type', [
  when.extend({
    type: z.literal('class'),
    name,
    methods: z.object({
      __init__: method,
      move: method,
      draw: method,
      crossed_finish_line: method,
    }),
  }),
  when.extend({
    type: z.literal('horse'),
    horse,
    given: z.array(z.object({ type: name, isShape: z.boolean(), number: number.nullable() })),
  }),
  /** `call` counts the calls of `move` and `crossed_finish_line`. */
  when.extend({ type: z.literal('move'), horse, call: count, rolls, reach }),
  when.extend({ type: z.literal('crossed'), horse, line: number.nullable(), answer: z.boolean() }),
  /** An x is in the program's own coordinates, and a y is in pixels from the top. */
  when.extend({
    type: z.literal('look'),
    /** The program sleeps on this picture, so a person has time to see it. */
    isPause: z.boolean(),
    /** The horse that each belongs to, its x, its y and its width. */
    pictures: z.array(z.tuple([horse.nullable(), number, number, number])).max(40),
    /** The left, right, top and bottom of each narrow shape, and whether it is upright. */
    marks: z.array(z.tuple([number, number, number, number, z.boolean()])).max(200),
    /** A line could also be part of something else, such as a large picture. */
    isPartial: z.boolean(),
  }),
  when.extend({ type: z.literal('said'), text: name, isDrawn: z.boolean() }),
  when.extend({ type: z.literal('wait'), wait, isAwaited: z.boolean() }),
  /** In the experiment: a horse has been moved, except in its first step, drawn and asked. */
  when.extend({
    type: z.literal('step'),
    horse,
    rolls,
    /** Its x, y and width. */
    picture: z.tuple([number, number, number]).nullable(),
    /** Its file is missing, so its true width is unknown. */
    isStandIn: z.boolean(),
    /** It has drawn shapes, which need not be pictures. */
    hasShapes: z.boolean(),
    reach,
    asked: z.array(z.tuple([number, z.boolean().nullable()])).max(20),
  }),
  /** In the experiment: a horse was made with this speed, and rolled as high as it could. */
  when.extend({ type: z.literal('remade'), speed: number, rolls }),
])

export const report = z.object({
  events: z.array(event).max(200_000),
  inputs: z.array(programInput),
  /** Each place where it waited, and how many answers there are to try. */
  questions: z.array(z.object({ wait, answers: count })),
  /** It showed a text field, which was left as it was. */
  hasField: z.boolean(),
  /** A loop passed the counted limit. */
  isStuck: z.boolean(),
  notes,
  end: runEnd,
  /** Its last. */
  frame: count,
})

export type RaceReport = z.infer<typeof report>
export type RaceEvent = z.infer<typeof event>
export type EventOf<Type extends RaceEvent['type']> = Extract<RaceEvent, { type: Type }>

export function eventsOf<Type extends RaceEvent['type']>(
  events: readonly RaceEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((one): one is EventOf<Type> => one.type === type)
}

export function totalOf({ rolls: thrown }: EventOf<'move' | 'step' | 'remade'>): number {
  return thrown.reduce((sum, [shown]) => sum + (shown ?? 0), 0)
}
