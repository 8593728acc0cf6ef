import * as z from 'zod'
import { InputError } from '../errors'
import { readVersioned, type FileContents } from '../versioned'
import { quoted, matchName } from '../words'
import { seedField } from './fields'
import { checked } from './params'
import { isProgramRun, RUN_FORMAT, RUN_LIMITS, type SavedRun } from './run-file'
import type { Simulation } from './simulation'

const tick = z.int().min(0)
const coordinate = z.number().min(-10_000).max(10_000)
const ms = z.number().min(0).max(1e13)

const inputSchema = z.discriminatedUnion('type', [
  z.object({
    tick,
    type: z.literal('click'),
    x: coordinate,
    y: coordinate,
    ms: ms.optional(),
    sinceFrameMs: z.number().min(-1e13).max(1e13).optional(),
  }),
  z.object({ tick, type: z.literal('key'), key: z.string().max(20) }),
  z.object({ tick, type: z.literal('frame'), ms, intervalMs: ms }),
])

const fileSchema = z.object({
  simulation: z.string(),
  rulesVersion: z.int().min(1),
  params: z.record(z.string(), z.unknown()).default({}),
  seed: z.unknown(),
  simulated: z.unknown().optional(),
  length: tick.max(RUN_LIMITS.ticks, `past the limit of ${RUN_LIMITS.ticks} ticks`).default(0),
  inputs: z
    .array(z.unknown())
    .max(RUN_LIMITS.inputs, `past the limit of ${RUN_LIMITS.inputs} inputs`)
    .pipe(z.array(inputSchema))
    .default([]),
})

/** Reads a run file. Throws an InputError that names the cause. */
export function readRunFile(text: string, findSimulation: (id: string) => Simulation): SavedRun {
  if (isProgramRun(text))
    throw new InputError('It is the run of a student’s program. Open it in the desktop app.')
  const parsed = fileSchema.safeParse(withOurSpelling(readVersioned(RUN_FORMAT, text)))
  if (!parsed.success) throw new InputError(explainIssue(parsed.error))
  const { params, seed, length, inputs, rulesVersion, simulation: id } = parsed.data
  const simulation = findSimulation(id)
  // A released rule never changes, so a run from older rules plays as it did.
  if (rulesVersion > simulation.rulesVersion) {
    throw new InputError(
      `It follows version ${rulesVersion} of the rules, and this Tickworld has version ${simulation.rulesVersion}. Update Tickworld.`,
    )
  }
  const keys = Object.keys(simulation.keys ?? {})
  inputs.forEach((input, index) => {
    const where = `Input ${index + 1} is on tick ${input.tick}`
    if (input.tick > length) throw new InputError(`${where}, after the run's length of ${length}.`)
    if (input.tick < (inputs[index - 1]?.tick ?? 0))
      throw new InputError(`${where}, before the one above it.`)
    if (input.type !== 'key') return
    const key = matchName(keys, input.key)
    if (!key) throw new InputError(`${where}, and ${id} has no key ${quoted(input.key)}.`)
    input.key = key
  })
  const script = {
    params: simulation.params.parse(params),
    seed: checked('seed', seedField, seed),
    inputs,
    length,
    ...(parsed.data.simulated === true && { simulated: true as const }),
  }
  return { simulation, script }
}

/** A name that was typed in another letter case must not be taken for a missing one. */
function withOurSpelling(contents: FileContents): unknown {
  const names = Object.keys(fileSchema.shape)
  const entries = Object.entries(contents)
  return Object.fromEntries(entries.map(([name, value]) => [matchName(names, name), value]))
}

export function explainIssue({ issues: [issue] }: z.ZodError): string {
  const place = issue?.path
    .map((part) => (typeof part === 'number' ? part + 1 : String(part)))
    .join('.')
  return `${place} is wrong: ${issue?.message}.`
}
