import type { ReactNode } from 'react'
import { LIMITS } from '../../core/limits'
import type { KeptShape } from '../../core/messages'
import type { ProgramProps } from '../props'
import { entryBox, fontPixelsOf } from '../../core/text-layout'
import type { PositionedWindow } from '../../core/window-layout'
import { fontFamilyOf } from '../../drawing/fonts'

const MAX_ENTRIES = 200

interface EntriesProps extends ProgramProps {
  shapes: readonly KeptShape[]
  windows: readonly PositionedWindow[]
  scale: number
}

/** A real input over each of the program's text fields. It is visible only while it has the focus. */
export function Entries({ playback, shapes, windows, scale }: EntriesProps): ReactNode {
  const entries = shapes.filter(({ kind }) => kind === 'entry').slice(0, MAX_ENTRIES)
  return entries.map((shape, index) => {
    const { x, y, width, height } = entryBox(shape)
    const left = windows.find(({ id }) => id === shape.window)?.left ?? 0
    return (
      <input
        key={shape.id}
        className="entry"
        aria-label={`Entry ${index + 1}`}
        maxLength={LIMITS.typed}
        style={{
          left: (left + x - width / 2) * scale,
          top: (y - height / 2) * scale,
          width: width * scale,
          height: height * scale,
          fontFamily: fontFamilyOf(shape),
          fontSize: fontPixelsOf(shape) * scale,
        }}
        onFocus={({ target }) => (target.value = shape.text ?? '')}
        onInput={({ currentTarget }) =>
          playback.input({ type: 'entry', target: shape.id, x: 0, y: 0, text: currentTarget.value })
        }
      />
    )
  })
}
