// What the probe saw of one race. python/race_probe writes it.
import * as z from 'zod'
import { notes, programInput, runEnd, sourceLocation } from '../../core/messages'

const name = z.string().max(500)
const number = z.number()
const horse = z.int().min(0).max(50)
const when = z.object({ frame: z.int().min(0), location: sourceLocation.nullable() })

const method = z
  .object({ location: sourceLocation, parameters: z.array(name).max(300), required: z.int() })
  .nullable()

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
    fields: z.record(name, number),
  }),
  when.extend({
    type: z.literal('move'),
    horse,
    /** The die's sides, what it showed, and whether it was a Dice. */
    rolls: z.array(z.tuple([number, number, z.boolean()])).max(10),
    /** Each number that changed, before and after. */
    changes: z.record(name, z.tuple([number, number])),
  }),
  when.extend({ type: z.literal('crossed'), horse, line: number.nullable(), answer: z.boolean() }),
  /** After a horse's first move, it is asked about every line from `lines[0]` to `lines[1]`. */
  when.extend({
    type: z.literal('asked'),
    horse,
    lines: z.tuple([number, number]),
    /** The spans of those that it says it has crossed, farthest first. */
    crossed: z.array(z.tuple([number, number])).max(20),
  }),
  when.extend({
    type: z.literal('look'),
    /** The program sleeps on this picture, so a person has time to see it. */
    isPause: z.boolean(),
    /** The x, y and width of each. */
    pictures: z.array(z.tuple([number, number, number])).max(40),
    /** The left and right of each narrow shape, and whether it is upright. */
    marks: z.array(z.tuple([number, number, z.boolean()])).max(200),
  }),
  when.extend({ type: z.literal('said'), text: name, isDrawn: z.boolean() }),
  when.extend({ type: z.literal('wait'), wait: z.enum(['click', 'key', 'line']) }),
])

export const report = z.object({
  events: z.array(event).max(100_000),
  inputs: z.array(programInput),
  notes,
  end: runEnd,
  /** Its last. */
  frame: z.int().min(0),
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
