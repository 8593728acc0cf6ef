import { useEffect, useRef, type KeyboardEvent, type ReactNode, type RefObject } from 'react'
import { isShortcut } from '../../../domain/keys'
import { usePlayback } from '../../../stage/usePlayback'
import { LIMITS } from '../../core/limits'
import type { KeptShape } from '../../core/messages'
import type { ProgramProps } from '../props'
import { entryBox, fontPixelsOf } from '../../core/text-layout'
import type { PositionedWindow } from '../../core/window-layout'
import { fontFamilyOf } from '../../drawing/fonts'

const MAX_ENTRIES = 200
const EDITING_KEYS = /^(.|Backspace|Delete)$/u
const OTHER_KEYS = /^(Enter|Escape|Arrow\w+|Home|End|Page\w+|F\d+)$/

interface EntriesProps extends ProgramProps {
  shapes: readonly KeptShape[]
  windows: readonly PositionedWindow[]
  scale: number
  scene: RefObject<HTMLElement | null>
}

function fieldsIn(scene: HTMLElement | null): HTMLInputElement[] {
  return [...(scene?.querySelectorAll('input') ?? [])]
}

/**
 * A real input over each of the program's text fields, visible only while it has the focus.
 * A new field takes the focus, and keeps it through a click on the picture.
 */
export function Entries({ playback, shapes, windows, scale, scene }: EntriesProps): ReactNode {
  const entries = shapes.filter(({ kind }) => kind === 'entry').slice(0, MAX_ENTRIES)
  const newest = entries.at(-1)?.id
  const focused = useRef<HTMLInputElement>(undefined)
  const isForScene = usePlayback(playback, () => playback.now.waitingFor !== 'line')

  useEffect(() => {
    const { activeElement, body } = document
    if (!isForScene || !playback.playing) return
    const field = newest === undefined ? undefined : fieldsIn(scene.current).at(-1)
    if (activeElement === body || (field && scene.current?.contains(activeElement)))
      (field ?? scene.current)?.focus({ focusVisible: false })
  }, [newest, isForScene, playback, scene])

  useEffect(() => {
    const element = scene.current
    function keepFocus(event: MouseEvent): void {
      const field = focused.current?.isConnected ? focused.current : fieldsIn(element).at(-1)
      if (!field || !playback.playing || event.target instanceof HTMLInputElement) return
      event.preventDefault()
      field.focus()
    }
    element?.addEventListener('mousedown', keepFocus)
    return () => element?.removeEventListener('mousedown', keepFocus)
  }, [playback, scene])

  /** Tab goes round the fields of a program that plays. Shift+Tab still leaves them. */
  function onTab(event: KeyboardEvent): void {
    const fields = fieldsIn(scene.current)
    if (event.shiftKey || !playback.playing || event.target !== fields.at(-1)) return
    event.preventDefault()
    fields[0]?.focus()
    fields[0]?.select()
  }

  return entries.map((shape, index) => (
    <Field
      key={shape.id}
      {...{ playback, shape, scale, onTab }}
      label={`Entry ${index + 1}`}
      left={windows.find(({ id }) => id === shape.window)?.left ?? 0}
      onFocus={(field) => (focused.current = field)}
    />
  ))
}

interface FieldProps extends ProgramProps {
  shape: KeptShape
  label: string
  /** Of its window. */
  left: number
  scale: number
  onFocus: (field: HTMLInputElement) => void
  onTab: (event: KeyboardEvent) => void
}

function Field({ playback, shape, label, left, scale, onFocus, onTab }: FieldProps): ReactNode {
  const element = useRef<HTMLInputElement>(null)
  const before = useRef('')
  /** A program gets a key only after the field has, so that it reads the new text. */
  const heldKey = useRef<string>(undefined)
  const isBehind = usePlayback(playback, () => playback.hasUnshownInputs)
  const isEnded = usePlayback(playback, () => !playback.accepts('entry'))
  const { text = '' } = shape

  // The program's text replaces the field's, once it has seen all that was typed.
  useEffect(() => {
    if (!element.current || isBehind) return
    if (element.current.value !== text) element.current.value = text
    before.current = text
  }, [text, isBehind])

  function sendKey(key = heldKey.current): void {
    heldKey.current = undefined
    if (key) playback.input({ type: 'key', target: 0, x: 0, y: 0, text: key })
  }

  function onKeyDown(event: KeyboardEvent): void {
    sendKey()
    if (isShortcut(event)) return
    if (event.key === 'Tab') onTab(event)
    else if (EDITING_KEYS.test(event.key)) heldKey.current = event.key
    else if (OTHER_KEYS.test(event.key)) sendKey(event.key)
  }

  /** Only what is new is sent if it can be, since the program may just have cleared the field. */
  function onInput(value: string): void {
    const isAppended = value.startsWith(before.current)
    const typed = isAppended ? value.slice(before.current.length) : value
    before.current = value
    playback.input({ type: 'entry', target: shape.id, x: 0, y: 0, text: typed, isAppended })
    sendKey()
  }

  const { x, y, width, height } = entryBox(shape)
  return (
    <input
      ref={element}
      className="entry"
      aria-label={label}
      maxLength={LIMITS.typed}
      readOnly={isEnded}
      spellCheck={false}
      style={{
        left: (left + x - width / 2) * scale,
        top: (y - height / 2) * scale,
        width: width * scale,
        height: height * scale,
        fontFamily: fontFamilyOf(shape),
        fontSize: fontPixelsOf(shape) * scale,
        background: shape.fill,
        color: shape.outline,
      }}
      onFocus={({ currentTarget }) => onFocus(currentTarget)}
      onKeyDown={onKeyDown}
      onKeyUp={() => sendKey()}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  )
}
