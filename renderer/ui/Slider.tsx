import { useRef, type ReactNode } from 'react'
import type { Range } from '../domain/engine/fields'
import { snapped } from '../domain/engine/snap'

/** The thumb's centre stops half its width from each end. */
const THUMB_PX = 16

interface SliderProps {
  label: string
  range: Range
  value: number
  /** The default, which a drag can always reach. */
  initial?: number
  /** A drag, or a held arrow key, has begun or ended. */
  onGesture: (isOn: boolean) => void
  onChange: (value: number) => void
}

export function Slider(props: SliderProps): ReactNode {
  const { label, range, value, initial, onGesture, onChange } = props
  const isDragged = useRef(false)
  function drag(isOn: boolean): void {
    isDragged.current = isOn
    onGesture(isOn)
  }
  return (
    <input
      type="range"
      aria-label={label}
      {...{ ...range.useful, step: range.step, value }}
      onPointerDown={() => drag(true)}
      onPointerUp={() => drag(false)}
      onPointerCancel={() => drag(false)}
      onKeyDown={({ key, repeat }) => key !== 'Tab' && !repeat && onGesture(true)}
      onKeyUp={() => onGesture(false)}
      onChange={({ target: { valueAsNumber: raw, clientWidth } }) => {
        const next = isDragged.current ? snapped(raw, range, clientWidth - THUMB_PX, initial) : raw
        if (next !== value) onChange(next)
      }}
    />
  )
}
