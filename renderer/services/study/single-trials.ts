import * as z from 'zod'
import { version } from '../../../package.json'
import { merge, trialsInOrder, warningsOf, type Data } from '../../domain/study/lines'
import {
  observationSchema,
  SINGLE_TRIALS,
  type Observation,
  type StoredTrial,
} from '../../domain/study/trial'
import { causeOf } from '../file-errors'
import { handler } from '../handler'
import type { TrialStore } from './trial-store'

const PREFIX = 'single-'
const MOST_LISTED = 200

/** The trials that people play in the midpoint's own window, outside any study. */
export class SingleTrials {
  readonly #store: TrialStore
  /** Each process has a file of its own, so a `--once` run never writes into another's. */
  #session = PREFIX + crypto.randomUUID()
  #count = 0
  #unsaved: StoredTrial[] = []

  constructor(store: TrialStore) {
    this.#store = store
  }

  /** Trials that the disk refused. They stay in the list, and are tried again with the next. */
  get unsaved(): Data {
    return { entries: this.#unsaved, problems: [], notes: [] }
  }

  add(observation: Observation, seed: number): void {
    this.#unsaved.push({
      format: 'tickworld-trial',
      version: 1,
      session: this.#session,
      study: SINGLE_TRIALS,
      design: '',
      participant: '',
      condition: '',
      practice: false,
      seed,
      number: ++this.#count,
      item: null,
      attempt: 1,
      block: null,
      home: null,
      appVersion: version,
      ...observation,
    })
    try {
      this.#store.append(this.#unsaved)
      this.#unsaved = []
    } catch (error) {
      throw new Error(
        `The trial could not be saved: ${causeOf(error)}. Export it from Results before you quit.`,
      )
    }
  }

  async read(): Promise<Data> {
    return merge([await this.#store.read(PREFIX), this.unsaved])
  }

  /** After a deletion, the count starts again. */
  forget(): void {
    this.#session = PREFIX + crypto.randomUUID()
    this.#count = 0
    this.#unsaved = []
  }
}

export default function handlers(singles: SingleTrials) {
  return {
    /** Loads this service ahead of the first answer, which a closing window could not wait for. */
    expectSingleTrials: handler(z.void(), () => {}),
    storeSingleTrial: handler(
      z.object({ observation: observationSchema, seed: z.int() }),
      ({ observation, seed }) => singles.add(observation, seed),
    ),
    listSingleTrials: handler(z.void(), async () => {
      const data = await singles.read()
      const trials = trialsInOrder(data.entries)
      const latest = trials.slice(-MOST_LISTED).toReversed()
      return { count: trials.length, latest, problems: warningsOf(data) }
    }),
  }
}
