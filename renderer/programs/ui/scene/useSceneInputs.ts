import { useRef, type DOMAttributes, type KeyboardEvent, type PointerEvent } from 'react'
import { clamp } from '../../../domain/geometry'
import { isShortcut, keyName } from '../../../domain/keys'
import { commitTypingOrRefocus } from '../../../ui/typing'
import { SHORTCUTS } from '../../../workbench/controls'
import type { ProgramPlayback } from '../../core/ProgramPlayback'
import type { PendingInput } from '../../core/ProgramRun'
import { shapeAt } from '../../core/visible-shapes'
import { positioned } from '../../core/window-layout'

/** These move the focus or begin a character or a shortcut, so a program never gets them. */
const RESERVED_KEYS = /^(Tab|AltGraph|Meta|Dead)$/
const MODIFIERS = /^(Shift|Control|Alt)$/
const BUTTONS = [undefined, 'middle', 'right'] as const

/** The handlers that give a program the mouse and the keys. `scale` is that of its scene. */
export function useSceneInputs(
  playback: ProgramPlayback,
  scale: number,
): DOMAttributes<HTMLDivElement> {
  // Only what went down for the program comes up for it, so Space does not end a replay.
  const heldButton = useRef<PendingInput>(undefined)
  const heldKeys = useRef(new Map<string, PendingInput>())
  const listensFor = (type: 'release' | 'keyUp'): boolean => playback.now.listensFor.includes(type)

  /** A drag stays in the window in which it began. */
  function mouseInput(type: PendingInput['type'], event: PointerEvent): PendingInput | undefined {
    const corner = event.currentTarget.getBoundingClientRect()
    const [x, y] = [(event.clientX - corner.left) / scale, (event.clientY - corner.top) / scale]
    const hit = positioned(playback.now.windows).find(({ id, left, width, height }) =>
      heldButton.current
        ? id === heldButton.current.target
        : x >= left && x < left + width && y < height,
    )
    if (!hit) return undefined
    const inside = (value: number, side: number): number => clamp(Math.floor(value), 0, side - 1)
    const point = { x: inside(x - hit.left, hit.width), y: inside(y, hit.height) }
    return { type, target: hit.id, ...point, text: '' }
  }

  function pickShape({ target, x, y }: PendingInput): void {
    const window = playback.now.windows.find(({ id }) => id === target)
    const shape = window && shapeAt(playback.now, window, { x, y })
    if (shape) playback.stepper.goToShape(shape)
  }

  function onPointerDown(event: PointerEvent): void {
    const isTaken = event.button === 0 || (event.button <= 2 && listensFor('release'))
    if (!isTaken || event.target instanceof HTMLInputElement) return
    if (!commitTypingOrRefocus()) return event.preventDefault()
    const input = mouseInput('click', event)
    if (!input) return
    if (playback.picksShapes || event.ctrlKey || event.metaKey) return pickShape(input)
    const click = { ...input, button: BUTTONS[event.button] }
    playback.input(click)
    if (!listensFor('release')) return
    heldButton.current = click
    event.currentTarget.setPointerCapture(event.pointerId)
  }

  function onPointerMove(event: PointerEvent): void {
    const input = mouseInput('pointer', event)
    if (input) playback.input(input)
  }

  function onPointerUp(event: PointerEvent): void {
    const held = heldButton.current
    if (held) playback.input({ ...held, type: 'release', ...mouseInput('release', event) })
    heldButton.current = undefined
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A text field passes on its own keys.
    if (event.target instanceof HTMLInputElement) return
    const text = event.key
    // A program that reads keys gets those of the time controls too, but only while it plays.
    const isControl = !playback.playing && SHORTCUTS.has(keyName(event))
    // A modifier may begin a shortcut, so like the pointer it never changes a recorded run.
    const isKept = MODIFIERS.test(text)
      ? !listensFor('keyUp') || !playback.isLive
      : RESERVED_KEYS.test(text) || isShortcut(event) || isControl
    if (isKept) return
    const [first] = playback.now.windows
    if (playback.accepts('key') || listensFor('keyUp')) {
      event.preventDefault()
      const key = { type: 'key', target: 0, x: 0, y: 0, text } as const
      playback.input(key)
      heldKeys.current.set(event.code, key)
    } else if (text === 'Enter' && first) {
      const middle = { target: first.id, x: first.width >> 1, y: first.height >> 1, text: '' }
      for (const type of ['click', 'release'] as const) playback.input({ type, ...middle })
    }
  }

  function releaseKey(code: string): void {
    const held = heldKeys.current.get(code)
    if (held) playback.input({ ...held, type: 'keyUp' })
    heldKeys.current.delete(code)
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: onPointerUp,
    onContextMenu: (event) => listensFor('release') && event.preventDefault(),
    onKeyDown,
    onKeyUp: ({ code }) => releaseKey(code),
    onBlur: () => [...heldKeys.current.keys()].forEach(releaseKey),
  }
}
