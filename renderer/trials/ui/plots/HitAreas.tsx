import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { clamp } from '../../../domain/geometry'
import { MARGINS, type HitArea } from './spec'

const { marginTop: top, marginRight: right, marginBottom: bottom, marginLeft: left } = MARGINS

interface HitAreasProps {
  hitAreas: readonly HitArea[]
  onHover: (at: number | undefined) => void
  onPick: (trial: number) => void
}

/** A transparent button over each bar or dot. Together they are one tab stop, and arrow keys move along. */
export function HitAreas({ hitAreas, onHover, onPick }: HitAreasProps): ReactNode {
  const [focused, setFocused] = useState(0)
  const last = hitAreas.length - 1
  const current = Math.min(focused, last)

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key]
    if (to === undefined) return
    event.preventDefault()
    event.currentTarget.querySelectorAll('button')[clamp(to, 0, last)]?.focus()
  }

  return (
    <div
      className="hit-areas"
      role="toolbar"
      aria-label="Values"
      style={{ top, right, bottom, left }}
      onKeyDown={onKeyDown}
      onPointerLeave={() => onHover(undefined)}
      onBlur={() => onHover(undefined)}
    >
      {hitAreas.map(({ label, trial }, at) => (
        <button
          key={at}
          aria-label={trial ? `${label}. Watch trial ${trial}` : label}
          aria-disabled={!trial}
          tabIndex={at === current ? 0 : -1}
          onPointerEnter={() => onHover(at)}
          onFocus={() => {
            setFocused(at)
            onHover(at)
          }}
          onClick={() => trial && onPick(trial)}
        />
      ))}
    </div>
  )
}
