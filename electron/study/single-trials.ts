import { randomUUID } from 'node:crypto'
import { version } from '../../package.json'
import { merge, type Data } from '../../renderer/domain/study/lines'
import {
  SINGLE_TRIALS,
  type Observation,
  type StoredTrial,
} from '../../renderer/domain/study/trial'
import { causeOf } from '../file-errors'
import { stored } from './stored'

const PREFIX = 'single-'

/** Each process has a file of its own, so a `--once` run never writes into another's. */
let session = PREFIX + randomUUID()
let count = 0
/** Trials that the disk refused. They stay in the list, and are tried again with the next. */
let unsaved: StoredTrial[] = []

export function storeSingle(observation: Observation, seed: number): void {
  unsaved.push({
    format: 'tickworld-trial',
    version: 1,
    session,
    study: SINGLE_TRIALS,
    design: '',
    participant: '',
    condition: '',
    practice: false,
    seed,
    number: ++count,
    item: null,
    attempt: 1,
    block: null,
    home: null,
    appVersion: version,
    ...observation,
  })
  try {
    stored().append(unsaved)
    unsaved = []
  } catch (error) {
    throw new Error(
      `The trial could not be saved: ${causeOf(error)}. Export it from Results before you quit.`,
    )
  }
}

export function unsavedSingles(): Data {
  return { entries: unsaved, problems: [], notes: [] }
}

export async function readSingles(): Promise<Data> {
  return merge([await stored().read(PREFIX), unsavedSingles()])
}

/** After a deletion, the count starts again. */
export function forgetSingles(): void {
  session = PREFIX + randomUUID()
  count = 0
  unsaved = []
}
