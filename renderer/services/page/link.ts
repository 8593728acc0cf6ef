import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import { fromUint8Array, toUint8Array } from 'js-base64'
import { seedField } from '../../domain/engine/fields'
import { paramCells, valueFromText } from '../../domain/engine/params'
import { newSeed } from '../../domain/engine/random'
import { RUN_FORMAT, RUN_LIMITS, type SavedRun } from '../../domain/engine/run-file'
import { readRunFile } from '../../domain/engine/run-reader'
import type { Simulation } from '../../domain/engine/simulation'
import { InputError } from '../../domain/errors'
import { headerOf, migrate, type FileFormat } from '../../domain/versioned'
import { quoted } from '../../domain/words'

const LINK_FORMAT: FileFormat = { noun: 'link', migrations: [] }

/** Mail programs and course sites cut longer addresses. Twice as much is still read. */
export const LINK_LIMITS = { written: 2000, read: 4000 }

/** A run, and the tick to show. */
export interface Link extends SavedRun {
  readonly tick: number
}

/** What follows the `#`, such as `race?v=1&seed=7&dice=6,7`. Defaults are left out. */
export function writeLink({ simulation, script, tick }: Link): string {
  const { params, seed, length, inputs, simulated } = script
  const defaults = paramCells(simulation.params, simulation.params.defaults)
  const changed = Object.entries(paramCells(simulation.params, params)).filter(
    ([name, cell]) => cell !== defaults[name],
  )
  const played = { length, inputs, simulated }
  const pairs = Object.entries({
    v: headerOf(LINK_FORMAT).version,
    seed,
    ...Object.fromEntries(changed),
    ...(tick > 0 && { tick }),
    ...(inputs.length > 0 && {
      run: fromUint8Array(deflateSync(strToU8(JSON.stringify(played))), true),
    }),
  }).map(([name, value]) => [name, String(value)])
  return `${simulation.id}?${new URLSearchParams(pairs).toString().replaceAll('%2C', ',')}`
}

function unpacked(run: string): object {
  try {
    return JSON.parse(strFromU8(inflateSync(toUint8Array(run)))) as object
  } catch {
    throw new InputError('It is cut short or damaged. Ask for it again.')
  }
}

/** Throws an InputError that names the cause. A link without a seed takes a new one. */
export function readLink(text: string, findSimulation: (id: string) => Simulation): Link {
  if (text.length > LINK_LIMITS.read)
    throw new InputError(`It is longer than the limit of ${LINK_LIMITS.read} characters.`)
  const [id = '', ...query] = text.split('?')
  const pairs = [...new URLSearchParams(query.join('?'))].map(([name, value]) => [
    name.toLowerCase(),
    value,
  ])
  const {
    v = '1',
    seed,
    tick = '0',
    run,
    ...params
  } = Object.fromEntries(pairs) as Record<string, string | undefined>
  migrate(LINK_FORMAT, { version: Number(v) })
  const simulation = findSimulation(id)
  if (!/^\d+$/.test(tick) || Number(tick) > RUN_LIMITS.ticks)
    throw new InputError(
      `tick must be a whole number from 0 to ${RUN_LIMITS.ticks}, not ${quoted(tick)}.`,
    )
  // As a run file, so that one reader checks both.
  const file = {
    length: Number(tick),
    ...(run !== undefined && unpacked(run)),
    ...headerOf(RUN_FORMAT),
    simulation: simulation.id,
    rulesVersion: simulation.rulesVersion,
    params,
    seed: seed === undefined ? newSeed() : valueFromText('seed', seedField, seed),
  }
  const saved = readRunFile(JSON.stringify(file), findSimulation)
  return { ...saved, tick: Math.min(Number(tick), saved.script.length) }
}
