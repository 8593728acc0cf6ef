import * as z from 'zod'
import { version } from '../../../package.json'
import { newSeed } from '../../domain/engine/random'
import type { DataEntry } from '../core/entries'
import { designText } from '../core/study-file'
import { homeFor, planOf } from '../core/plan'
import { participantSchema, progressOf, type SessionProgress, type Session } from '../core/session'
import { forGroup, MAX_GROUP_LENGTH, studySchema, type Study } from '../core/study'
import type { Observation } from '../../simulations/midpoint/recording/observation'
import { answersSchema, type StoredTrial } from '../core/trial'
import { hashOf } from '../../services/hash'
import type { TrialStore } from './trial-store'

/** What a new session is started with. */
export const sessionRequestSchema = z.object({
  study: studySchema,
  participant: participantSchema,
  group: z.string().max(MAX_GROUP_LENGTH),
  answers: answersSchema,
})
export type SessionRequest = z.infer<typeof sessionRequestSchema>

/** A fingerprint of the settings. The letter keeps a spreadsheet from taking it for a number. */
export async function designOf(study: Study): Promise<string> {
  return `d${(await hashOf(new TextEncoder().encode(designText(study)))).slice(0, 8)}`
}

export async function newSession({
  study,
  participant,
  group,
  answers,
}: SessionRequest): Promise<Session> {
  const seed = study.seed ?? newSeed()
  return {
    format: 'tickworld-session',
    version: 2,
    session: crypto.randomUUID(),
    participant,
    group,
    answers,
    time: new Date().toISOString(),
    seed,
    design: await designOf(study),
    study,
    plan: planOf(forGroup(study, group), seed),
  }
}

export function storedTrialOf(
  whose: Session,
  next: NonNullable<SessionProgress['next']>,
  number: number,
  observation: Observation,
): StoredTrial {
  const { session, study, design, participant, group, answers, seed } = whose
  return {
    format: 'tickworld-trial',
    version: 3,
    session,
    study: study.name,
    design,
    participant,
    group,
    answers,
    seed,
    number,
    item: next.item,
    attempt: next.attempt,
    block: next.block,
    practice: next.block === 0,
    condition: next.condition,
    cells: next.cells,
    delayMs: next.delayMs,
    home: homeFor(next),
    appVersion: version,
    ...observation,
  }
}

/** A session under way. It moves on only when a trial is on the disk. */
export class LiveSession {
  readonly session: Session
  #store: Pick<TrialStore, 'append' | 'has'>
  #trials: StoredTrial[]
  #unsaved: StoredTrial | undefined

  constructor(
    store: Pick<TrialStore, 'append' | 'has'>,
    session: Session,
    trials: readonly StoredTrial[],
  ) {
    this.#store = store
    this.session = session
    this.#trials = [...trials]
  }

  get progress(): SessionProgress {
    return progressOf(this.session, this.#trials)
  }

  /** The trial that could not be written. */
  get unsaved(): StoredTrial | undefined {
    return this.#unsaved
  }

  /** The whole session, with that trial. */
  get entries(): DataEntry[] {
    return [this.session, ...this.#trials, ...(this.#unsaved ? [this.#unsaved] : [])]
  }

  /** Stores the next trial. The same observation may be offered again, and is stored once. */
  record(observation: Observation): SessionProgress {
    if (this.#trials.some(({ id }) => id === observation.id)) return this.progress
    this.#unsaved = this.#trialOf(observation)
    // If the file was moved or deleted meanwhile, the earlier trials are written again.
    this.#store.append(this.#store.has(this.session.session) ? [this.#unsaved] : this.entries)
    this.#trials.push(this.#unsaved)
    this.#unsaved = undefined
    return this.progress
  }

  #trialOf(observation: Observation): StoredTrial {
    const { next } = this.progress
    if (!next) throw new Error('this session is complete')
    const last = Math.max(0, ...this.#trials.map(({ number }) => number))
    return storedTrialOf(this.session, next, last + 1, observation)
  }
}
