import type { ReactNode } from 'react'

/** Inputs closer together than one part in this many share a mark. */
const MARK_PLACES = 400

interface TimeSliderProps {
  unit: 'tick' | 'frame'
  at: number
  length: number
  seconds: number
  /** When the inputs came. */
  marks: readonly number[]
  onSeek: (to: number) => void
}

export function TimeSlider({
  unit,
  at,
  length,
  seconds,
  marks,
  onSeek,
}: TimeSliderProps): ReactNode {
  const places = new Set(marks.map((mark) => Math.round((mark / (length || 1)) * MARK_PLACES)))
  return (
    <div className="row">
      <div className="timeline">
        <svg viewBox={`0 0 ${MARK_PLACES} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={[...places].map((place) => `M${place} 0v1`).join('')} />
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          min={0}
          max={length}
          value={at}
          onChange={(event) => onSeek(event.target.valueAsNumber)}
        />
      </div>
      <span className="position" data-testid="position">
        {unit} {at} of {length} <span className="hint">· {seconds.toFixed(1)} s</span>
      </span>
    </div>
  )
}
