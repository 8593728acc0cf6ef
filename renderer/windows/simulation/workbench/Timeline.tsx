import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'

/** Inputs closer together than one part in this many share a mark. */
const MARK_PLACES = 400

export function Timeline({ playback }: AddonProps): ReactNode {
  useThrottledPlayback(playback)
  const { tick, length, inputs, params } = playback.run
  const places = new Set(
    inputs.map((input) => Math.round((input.tick / (length || 1)) * MARK_PLACES)),
  )
  const seconds = tick / playback.simulation.ticksPerSecond(params)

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
          value={tick}
          onChange={(event) => playback.pauseAt(event.target.valueAsNumber)}
        />
      </div>
      <span className="position" data-testid="position">
        tick {tick} of {length} <span className="hint">· {seconds.toFixed(1)} s</span>
      </span>
    </div>
  )
}
