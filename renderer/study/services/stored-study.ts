import * as z from 'zod'
import { activeDecisions } from '../core/decisions'
import { applyExclusions, exclusionsOf, type StoredSession } from '../core/entries'
import type { StudyExclusions } from '../core/exclusion'
import { withGroupNames } from '../core/groups'
import { mapWithPauses } from '../core/pause'
import { SINGLE_TRIALS } from '../core/trial'
import { yieldIfBusy } from '../../services/next-task'
import type { SingleTrials } from './single-store'
import type { TrialStore } from './trial-store'

export const nameSchema = z.string().max(200)

/** All that is stored under one study's name. */
export interface StoredStudy {
  readonly name: string
  readonly exclusions: StudyExclusions
  readonly asStored: readonly StoredSession[]
  /** With renamed groups joined, and the trials marked that are excluded. */
  readonly storedSessions: readonly StoredSession[]
}

export async function readStudy(
  store: TrialStore,
  singles: SingleTrials,
  name: string,
): Promise<StoredStudy> {
  const stored = await store.read()
  const decisions = activeDecisions(stored.decisions)
  const all = name === SINGLE_TRIALS ? await singles.withUnsaved(stored) : stored.storedSessions
  const asStored = all.filter(({ study }) => study === name)
  const exclusions = exclusionsOf(name, asStored, decisions)
  return {
    name,
    exclusions,
    asStored,
    storedSessions: await mapWithPauses(
      asStored,
      (one) => applyExclusions(withGroupNames(one, decisions.groups), exclusions),
      yieldIfBusy,
    ),
  }
}
