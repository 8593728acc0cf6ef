import { ArrowDown, ArrowUp, ArrowUpFromDot, Footprints, RedoDot, Rewind, X } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import type { StepKind } from '../../core/StepSearch'
import type { ProgramProps } from '../props'
import './step.css'

/** The way into stepping. It is not offered while the program plays. */
export function StepButton({ playback }: ProgramProps): ReactNode {
  if (playback.playing || playback.stepper.isInUse || playback.now.number < 0) return null
  return (
    <button
      title="Go through this frame line by line ( F7 )"
      onClick={() => playback.stepper.move('into', 1)}
    >
      <Footprints /> <span className="label">Step by line</span>
    </button>
  )
}

/** The transport's row for stepping, once the user steps or has set a breakpoint. */
export function StepControls({ playback }: ProgramProps): ReactNode {
  const { stepper } = playback
  const { place, breakpoints } = stepper
  if (!stepper.isInUse) return null
  const mover = (kind: StepKind) => (event: MouseEvent) =>
    stepper.move(kind, event.shiftKey ? -1 : 1)
  const hasCaller = place?.trace.hasCallerAt(place.step)
  return (
    <div className="row step-controls" role="group" aria-label="Stepping">
      <button
        aria-label="Back to a breakpoint"
        title="Run backward to a breakpoint ( Shift+F5 ). Click beside a line to set one."
        disabled={breakpoints.isEmpty}
        onClick={() => stepper.move('breakpoint', -1)}
      >
        <Rewind />
      </button>
      <button
        aria-label="Back a line"
        title="The previous line ( Shift+F7 )"
        onClick={() => stepper.move('into', -1)}
      >
        <ArrowUp /> <span className="label">Back</span>
      </button>
      <button
        aria-label="Next line"
        title="The next line, into a call if there is one ( F7 )"
        autoFocus={stepper.isOpen && document.activeElement?.closest('.transport') !== null}
        onClick={mover('into')}
      >
        <ArrowDown /> <span className="label">Next line</span>
      </button>
      <button
        aria-label="Over"
        title="The next line, without stopping in calls ( F8 ). With Shift, backward."
        onClick={mover('over')}
      >
        <RedoDot /> <span className="label">Over</span>
      </button>
      <button
        aria-label="Out"
        title="Out of this call ( F6 ). With Shift, back to where it was made."
        disabled={!hasCaller}
        onClick={mover('out')}
      >
        <ArrowUpFromDot /> <span className="label">Out</span>
      </button>
      <input
        type="range"
        aria-label="Steps of this frame"
        title="The steps of this frame"
        disabled={!place}
        min={0}
        max={place?.trace.last ?? 1}
        value={place?.step ?? 1}
        onChange={({ target }) =>
          stepper.goTo({ frame: playback.now.number, step: target.valueAsNumber })
        }
      />
      <button
        className="quiet"
        aria-label="Stop stepping"
        title="Stop stepping"
        disabled={!stepper.isOpen}
        onClick={() => stepper.close()}
      >
        <X />
      </button>
    </div>
  )
}
