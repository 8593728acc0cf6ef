import { Flag } from 'lucide-react'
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
  /** When the results came. */
  results?: readonly number[]
  /** It is a recording, which goes no further. */
  hasEnd?: boolean
  onSeek: (to: number) => void
}

export function TimeSlider({
  unit,
  at,
  length,
  seconds,
  marks,
  results = [],
  hasEnd,
  onSeek,
}: TimeSliderProps): ReactNode {
  const placesOf = (moments: readonly number[]): number[] => [
    ...new Set(moments.map((moment) => Math.round((moment / (length || 1)) * MARK_PLACES))),
  ]
  return (
    <div className="row">
      <div className="timeline">
        <svg viewBox={`0 0 ${MARK_PLACES} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path
            d={placesOf(marks)
              .map((place) => `M${place} 0v1`)
              .join('')}
          />
        </svg>
        <div className="flags">
          {placesOf(results).map((place) => (
            <Flag
              key={place}
              aria-label="A result"
              role="img"
              style={{ left: `${(100 * place) / MARK_PLACES}%` }}
            />
          ))}
          {hasEnd && <span className="end" role="img" aria-label="The end of the recording" />}
        </div>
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
