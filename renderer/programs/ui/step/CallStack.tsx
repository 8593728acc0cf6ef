import type { ReactNode } from 'react'
import type { CallAtStep } from '../../core/FrameTrace'
import type { TracePlace } from '../../core/last-change'
import { sharedObjectsAt } from '../../core/shared-objects'
import type { Stepper } from '../../core/Stepper'
import { describeLocation } from '../../core/verdicts'
import { Variable, Variables, type StepContext } from './Variables'

interface CallStackProps {
  stepper: Stepper
  place: TracePlace
  main: string
}

/** Plain values share the heading's line, and each object takes a line of its own. */
function plainFirst(variables: CallAtStep['variables']): CallAtStep['variables'] {
  return variables.toSorted(
    ([, one], [, other]) => Number(typeof one === 'object') - Number(typeof other === 'object'),
  )
}

/** The calls in progress at a step, innermost first, each with its own variables. */
export function CallStack({ stepper, place, main }: CallStackProps): ReactNode {
  const { trace, step } = place
  const context: StepContext = { stepper, trace, step, shared: sharedObjectsAt(trace, step) }
  const calls = trace.callsAt(step)
  const { depth: innermost = 0, returned } = trace.steps[step] ?? {}
  const previous = Math.max(0, step - 1)
  const earlier = trace.callsAt(previous)
  const endedDepth = trace.steps[previous]?.event === 'return' ? earlier[0]?.depth : undefined
  const variablesBefore = ({ depth }: CallAtStep): CallAtStep['variables'] | undefined =>
    depth === endedDepth ? [] : earlier.find((one) => one.depth === depth)?.variables
  const hidden = innermost + 1 - calls.length
  return (
    <div className="call-stack">
      {calls.map((call) => (
        <div
          key={call.depth}
          className="call"
          role="group"
          aria-label={call.name ? `Call of ${call.name}` : 'Global'}
        >
          {call.depth === 0 && hidden > 0 && (
            <p className="hint more-calls">
              {hidden.toLocaleString('en')} more calls are in progress.
            </p>
          )}
          <h3>
            {call.name || 'Global'}{' '}
            {call.location && <span className="hint">{describeLocation(call.location, main)}</span>}
          </h3>
          <Variables
            context={context}
            variables={plainFirst(call.variables)}
            before={variablesBefore(call) ?? []}
            pathTo={(name) => ({ depth: call.depth, name, positions: [] })}
          >
            {call.depth === innermost && returned !== undefined && (
              <Variable context={context} name="returns" fullName="" value={returned} />
            )}
          </Variables>
        </div>
      ))}
      <p className="hint">Click a name or a shape to go to its last change.</p>
    </div>
  )
}
