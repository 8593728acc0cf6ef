import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { clamp } from '../../../domain/geometry'
import { MARGINS, type Strip } from './spec'

const { marginTop: top, marginRight: right, marginBottom: bottom, marginLeft: left } = MARGINS

interface StripsProps {
  strips: readonly Strip[]
  onPoint: (at: number | undefined) => void
  onPick: (trial: number) => void
}

/** A clear button over each bar or dot. Together they are one tab stop, and arrow keys move along. */
export function Strips({ strips, onPoint, onPick }: StripsProps): ReactNode {
  const [focused, setFocused] = useState(0)
  const last = strips.length - 1
  const current = Math.min(focused, last)

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key]
    if (to === undefined) return
    event.preventDefault()
    event.currentTarget.querySelectorAll('button')[clamp(to, 0, last)]?.focus()
  }

  return (
    <div
      className="strips"
      role="toolbar"
      aria-label="Values"
      style={{ top, right, bottom, left }}
      onKeyDown={onKeyDown}
      onPointerLeave={() => onPoint(undefined)}
      onBlur={() => onPoint(undefined)}
    >
      {strips.map(({ label, trial }, at) => (
        <button
          key={at}
          aria-label={trial ? `${label}. Watch trial ${trial}` : label}
          aria-disabled={!trial}
          tabIndex={at === current ? 0 : -1}
          onPointerEnter={() => onPoint(at)}
          onFocus={() => {
            setFocused(at)
            onPoint(at)
          }}
          onClick={() => trial && onPick(trial)}
        />
      ))}
    </div>
  )
}
