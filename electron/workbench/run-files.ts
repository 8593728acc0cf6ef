import { basename } from 'node:path'
import type { SceneLaunch } from '../../renderer/bridge/scene-channels'
import { InputError, messageOf } from '../../renderer/domain/errors'
import { newSeed } from '../../renderer/domain/engine/random'
import { freshScript } from '../../renderer/domain/engine/run'
import { readRunFile, RUN_LIMITS, type SavedRun } from '../../renderer/domain/engine/run-file'
import { findSimulation } from '../../renderer/simulations'
import { readText } from '../text'

export function parseRun(name: string, text: string): SavedRun {
  try {
    return readRunFile(text, findSimulation)
  } catch (error) {
    throw new InputError(`${name} could not be opened. ${messageOf(error)}`)
  }
}

export async function loadRun(path: string): Promise<SavedRun> {
  return parseRun(basename(path), await readText(path, RUN_LIMITS.bytes))
}

/** A simulation at its defaults, on a new seed. */
export function freshRun(id: string): SavedRun {
  const simulation = findSimulation(id)
  return { simulation, script: freshScript(simulation.params.defaults, newSeed()) }
}

/** A set-up opens ready to play. A run opens paused, in the workbench. */
export function launchFor({ simulation, script }: SavedRun): SceneLaunch {
  const inspect = script.length > 0 || script.inputs.length > 0
  return { simulation: simulation.id, script, once: false, inspect }
}
