import * as z from 'zod'
import { ruleOf } from '../../domain/study/decisions'
import { underRule, type StoredSession } from '../../domain/study/entries'
import type { Rule } from '../../domain/study/exclusion'
import { mapPaced } from '../../domain/study/pace'
import { SINGLE_TRIALS } from '../../domain/study/trial'
import { pause } from '../next-task'
import type { SingleTrials } from './single-store'
import type { TrialStore } from './trial-store'

export const nameSchema = z.string().max(200)

/** All that is stored under one study's name. */
export interface StoredStudy {
  readonly name: string
  readonly rule: Rule
  readonly asStored: readonly StoredSession[]
  /** With the trials marked that the rule leaves out. */
  readonly storedSessions: readonly StoredSession[]
}

export async function readStudy(
  store: TrialStore,
  singles: SingleTrials,
  name: string,
): Promise<StoredStudy> {
  const stored = await store.read()
  const rule = ruleOf(stored.decisions, name)
  const all = name === SINGLE_TRIALS ? await singles.withUnsaved(stored) : stored.storedSessions
  const asStored = all.filter(({ study }) => study === name)
  return {
    name,
    rule,
    asStored,
    storedSessions: await mapPaced(asStored, (one) => underRule(one, rule), pause),
  }
}
