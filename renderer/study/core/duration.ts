import { counted } from '../../domain/words'
import { feedbackMsFor, planOf } from './plan'
import { forGroup, type Study } from './study'

// These are allowances for what a participant decides, and not measurements.
const ANSWER_AND_RETURN_MS = 2000
const BREAK_MS = 15_000
const READING_MS = 60_000

function durationMsOf(study: Study): number {
  const plan = planOf(study, study.seed ?? 1)
  const trialsMs = plan.reduce(
    (sum, trial) =>
      sum + study.blankMs + trial.showMs + trial.delayMs + feedbackMsFor(study, trial),
    plan.length * ANSWER_AND_RETURN_MS,
  )
  const breaks = new Set(plan.map(({ block }) => block)).size - 1
  return READING_MS + trialsMs + breaks * BREAK_MS
}

/** How long a session takes, for the group that takes longest. */
export function durationInWords(study: Study): string {
  const versions = study.groups.map(({ name }) => forGroup(study, name))
  const ms = Math.max(...(versions.length > 0 ? versions : [study]).map(durationMsOf))
  return `about ${counted(Math.round(ms / 60_000), 'minute')}`
}
