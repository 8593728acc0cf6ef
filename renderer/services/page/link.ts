import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import { fromUint8Array, toUint8Array } from 'js-base64'
import { seedField } from '../../domain/engine/fields'
import { paramCells, valueFromText } from '../../domain/engine/params'
import { newSeed } from '../../domain/engine/random'
import { RUN_FORMAT, RUN_LIMITS, type SavedRun } from '../../domain/engine/run-file'
import { readRunFile } from '../../domain/engine/run-reader'
import type { Simulation } from '../../domain/engine/simulation'
import { InputError } from '../../domain/errors'
import { headerOf } from '../../domain/versioned'
import { quoted, matchName } from '../../domain/words'
import { CUT_SHORT, joinLink, splitLink } from './link-text'

/** A run, and the tick to show. */
export interface Link extends SavedRun {
  readonly tick: number
}

/** What follows the `#`, such as `v2/race?seed=7&dice=6,7&check=…`. Defaults are left out. */
export function writeLink({ simulation, script, tick }: Link): string {
  const { params, seed, length, inputs, simulated } = script
  const defaults = paramCells(simulation.params, simulation.params.defaults)
  const changed = Object.entries(paramCells(simulation.params, params)).filter(
    ([name, cell]) => cell !== defaults[name],
  )
  const played = { length, inputs, simulated }
  const pairs = Object.entries({
    seed,
    ...Object.fromEntries(changed),
    ...(tick > 0 && { tick }),
    ...(inputs.length > 0 && {
      run: fromUint8Array(deflateSync(strToU8(JSON.stringify(played))), true),
    }),
  })
  return joinLink(
    simulation.id,
    pairs.map(([name, value]) => [name, String(value)]),
  )
}

function unpacked(run: string): object {
  try {
    return JSON.parse(strFromU8(inflateSync(toUint8Array(run)))) as object
  } catch {
    throw new InputError(CUT_SHORT)
  }
}

function hasMeaning({ params }: Simulation, key: string): boolean {
  return matchName(['seed', 'tick', 'run', ...Object.keys(params.fields)], key) !== undefined
}

/**
 * Throws an InputError that names the cause. A link without a seed takes a new one. A copied link
 * that no longer agrees with its checksum is marked as changed.
 */
export function readLink(
  text: string,
  findSimulation: (id: string) => Simulation,
): Link & { readonly isChanged?: true } {
  const { name, values, isChanged } = splitLink(text, (id, key) =>
    hasMeaning(findSimulation(id), key),
  )
  const { seed, tick = '0', run, ...params } = values
  const simulation = findSimulation(name)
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
  return {
    ...saved,
    tick: Math.min(Number(tick), saved.script.length),
    ...(isChanged && { isChanged }),
  }
}
