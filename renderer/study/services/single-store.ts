import { version } from '../../../package.json'
import { isTrial, storedSessionsOf, type StudyData, type StoredSession } from '../core/entries'
import type { Observation } from '../../simulations/midpoint/recording/observation'
import { SINGLE_TRIALS, type StoredTrial } from '../core/trial'
import { counted } from '../../domain/words'
import { causeOf } from '../../services/file-errors'
import type { Host } from '../../services/host'
import { STUDY_FOLDER } from './crash-marker'
import { TrialStore, type StoreContents } from './trial-store'

const PREFIX = 'single-'
const SIMULATED_FOLDER = 'midpoint-simulated'

/** The trials that people play in the midpoint's own window, outside any study. */
export class SingleTrials {
  readonly #host: Host
  readonly #store: TrialStore
  /** Each process has a file of its own, so a `--once` run never writes into another's. */
  #session = PREFIX + crypto.randomUUID()
  #count = 0
  /** Trials that could not be written. They stay in the list, and are tried again with the next. */
  #unsaved: StoredTrial[] = []
  /** The IDs of those that the last export held. */
  #exported = new Set<string>()
  #cause = ''

  constructor(host: Host, store: TrialStore) {
    this.#host = host
    this.#store = store
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0
  }

  add(observation: Observation, seed: number): void {
    this.#unsaved.push({
      format: 'tickworld-trial',
      version: 3,
      session: this.#session,
      study: SINGLE_TRIALS,
      design: '',
      participant: '',
      group: '',
      answers: {},
      condition: '',
      cells: {},
      delayMs: 0,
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
    this.#save()
    this.announce()
    if (this.hasUnsaved)
      throw new Error(
        `The trial could not be saved: ${this.#cause}. Export it from Results before you quit.`,
      )
  }

  /** Tries the disk once more, and tells what closing would lose. */
  loss(): { message: string; trials: StoredTrial[] } | undefined {
    this.#save()
    const trials = this.#unsaved.filter(({ id }) => !this.#exported.has(id))
    const message = `${counted(trials.length, 'trial')} could not be saved: ${this.#cause}.`
    return trials.length === 0 ? undefined : { message, trials }
  }

  noteExported(trials: readonly StoredTrial[]): void {
    this.#exported = new Set(trials.map(({ id }) => id))
  }

  /** The stored trials, and those that could not be written. */
  async read(): Promise<StoreContents> {
    const stored = await this.#store.read(PREFIX)
    return { ...stored, storedSessions: await this.withUnsaved(stored) }
  }

  withUnsaved({ entries }: StudyData): Promise<StoredSession[]> {
    const stored = entries.filter(isTrial).filter(({ study }) => study === SINGLE_TRIALS)
    const ids = new Set(stored.map(({ id }) => id))
    return storedSessionsOf([...stored, ...this.#unsaved.filter(({ id }) => !ids.has(id))])
  }

  /** Deletes these sessions, and numbers the next trial 1. */
  async delete(storedSessions: readonly StoredSession[]): Promise<void> {
    await this.#store.delete(new Set(storedSessions.map(({ id }) => id)))
    this.#session = PREFIX + crypto.randomUUID()
    this.#count = 0
    this.#unsaved = []
    this.announce()
  }

  /** Tells every window to reload its list of single trials. */
  announce(): void {
    for (const window of this.#host.windows()) window.send('singleTrialsChanged', undefined)
  }

  #save(): void {
    try {
      this.#store.append(this.#unsaved)
      this.#unsaved = []
    } catch (error) {
      this.#cause = causeOf(error)
    }
  }
}

interface Stores {
  readonly store: TrialStore
  readonly singles: SingleTrials
}

const stores = new WeakMap<Host, Stores>()

/** Each host has one pair of stores, which its services share. */
export function storesOf(host: Host): Stores {
  const known = stores.get(host)
  if (known) return known
  const store = new TrialStore(host.data.folder(STUDY_FOLDER), host.data.folder(SIMULATED_FOLDER))
  const made = { store, singles: new SingleTrials(host, store) }
  stores.set(host, made)
  return made
}
