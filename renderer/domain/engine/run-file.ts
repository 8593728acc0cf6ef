import * as z from 'zod'
import { InputError, messageOf } from '../errors'
import { seedField } from './fields'
import { checked } from './params'
import type { Script } from './run'
import type { Simulation } from './simulation'
import { quoted, spelledAs } from '../words'

const FORMAT = 'tickworld-run'
const VERSION = 1

export const RUN_EXTENSION = '.tickworld'
export const RUN_LIMITS = { bytes: 20_000_000, ticks: 2_160_000, inputs: 100_000 }

export function isRunFileName(name: string): boolean {
  return name.toLowerCase().endsWith(RUN_EXTENSION)
}

/** A run with the simulation that it belongs to. */
export interface SavedRun {
  readonly simulation: Simulation
  readonly script: Script
}

const tick = z.int().min(0)
const coordinate = z.number().min(-10_000).max(10_000)
const ms = z.number().min(0).max(1e13)

const inputSchema = z.discriminatedUnion('type', [
  z.object({ tick, type: z.literal('click'), x: coordinate, y: coordinate, ms: ms.optional() }),
  z.object({ tick, type: z.literal('key'), key: z.string().max(20) }),
  z.object({ tick, type: z.literal('frame'), ms, intervalMs: ms }),
])

const fileSchema = z.object({
  simulation: z.string(),
  rulesVersion: z.int().min(1),
  params: z.record(z.string(), z.unknown()).default({}),
  seed: z.unknown(),
  length: tick.max(RUN_LIMITS.ticks, `past the limit of ${RUN_LIMITS.ticks} ticks`).default(0),
  inputs: z
    .array(z.unknown())
    .max(RUN_LIMITS.inputs, `past the limit of ${RUN_LIMITS.inputs} inputs`)
    .pipe(z.array(inputSchema))
    .default([]),
})

/** JSON with one input to a line, so that it reads well and compares well. */
export function writeRunFile({ simulation, script }: SavedRun): string {
  const { params, seed, length, inputs } = script
  if (length > RUN_LIMITS.ticks || inputs.length > RUN_LIMITS.inputs) {
    const limit = `${RUN_LIMITS.ticks} ticks and ${RUN_LIMITS.inputs} inputs`
    throw new InputError(`A run file holds at most ${limit}, and this run is longer.`)
  }
  const { id, rulesVersion } = simulation
  const head = {
    format: FORMAT,
    version: VERSION,
    simulation: id,
    rulesVersion,
    params,
    seed,
    length,
  }
  const lines = Object.entries(head).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`,
  )
  const list = inputs.map((input) => `\n    ${JSON.stringify(input)}`).join(',')
  return `{\n${lines.join('')}  "inputs": [${list}${list && '\n  '}]\n}\n`
}

/** Reads a run file. Throws an InputError that names the cause. */
export function readRunFile(text: string, findSimulation: (id: string) => Simulation): SavedRun {
  const parsed = fileSchema.safeParse(inPresentFormat(withOurSpelling(parseJson(text))))
  if (!parsed.success) throw new InputError(explain(parsed.error))
  const { params, seed, length, inputs, rulesVersion, simulation: id } = parsed.data
  const simulation = findSimulation(id)
  if (rulesVersion !== simulation.rulesVersion) {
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
    const key = spelledAs(keys, input.key)
    if (!key) throw new InputError(`${where}, and ${id} has no key ${quoted(input.key)}.`)
    input.key = key
  })
  const script = {
    params: simulation.params.parse(params),
    seed: checked('seed', seedField, seed),
    inputs,
    length,
  }
  return { simulation, script }
}

function parseJson(text: string): unknown {
  const trimmed = text.trim()
  if (trimmed === '') throw new InputError('It is empty.')
  try {
    return JSON.parse(trimmed)
  } catch (error) {
    const count = (brace: string): number => trimmed.split(brace).length
    if (trimmed.startsWith('{') && count('{') > count('}')) throw new InputError('It is cut short.')
    throw new InputError(`It is not JSON (${messageOf(error)}).`)
  }
}

/** A name that was typed in another letter case must not be taken for a missing one. */
function withOurSpelling(json: unknown): unknown {
  const names = ['format', 'version', ...Object.keys(fileSchema.shape)]
  const entries = Object.entries(json ?? {})
  return Object.fromEntries(entries.map(([name, value]) => [spelledAs(names, name), value]))
}

/** The one place where files of older versions are brought up to date. */
function inPresentFormat(json: unknown): unknown {
  const head = z.object({ format: z.literal(FORMAT), version: z.int().min(1) }).safeParse(json)
  if (!head.success)
    throw new InputError(`It is not a run: it lacks "format": "${FORMAT}" or a "version".`)
  if (head.data.version > VERSION) {
    throw new InputError(
      `It is from a newer version: its format is ${quoted(head.data.version)}, and this Tickworld reads up to ${VERSION}. Update Tickworld.`,
    )
  }
  return json
}

function explain({ issues: [issue] }: z.ZodError): string {
  const place = issue?.path
    .map((part) => (typeof part === 'number' ? part + 1 : String(part)))
    .join('.')
  return `${place} is wrong: ${issue?.message}.`
}
