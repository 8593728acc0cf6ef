import type { Stepper } from '../../core/Stepper'
import { describeLocation } from '../../core/verdicts'

/** A sentence about the step that is shown. At the end of a frame, the run's own status serves. */
export function stepStatusOf(
  { place, isBusy, failure }: Stepper,
  main: string,
): string | undefined {
  if (failure) return failure
  if (isBusy) return 'Finding the step…'
  if (!place) return undefined
  const { trace, step, change } = place
  const at = `Step ${(step + 1).toLocaleString('en')} of ${trace.steps.length.toLocaleString('en')}`
  if (change?.location) return `${at}: ${describeLocation(change.location, main)} ${change.what}.`
  const { event, location } = trace.steps[step] ?? {}
  if (event === 'return') return `${at}: ${trace.callsAt(step)[0]?.name} returns.`
  return event === 'line' && location
    ? `${at}: ${describeLocation(location, main)} runs next.`
    : undefined
}
