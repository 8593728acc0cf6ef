// Turns the window's inputs into a sketch's variables and calls of its handlers.
import type { FrameMessage, ProgramInput } from '../../../core/messages'
import { KEY_CHARACTERS, KEY_CODES, MODES } from '../graphics/constants'
import type { Sketch } from '../library/Sketch'

export const ALL_INPUTS: FrameMessage['listensFor'] = [
  'click',
  'release',
  'pointer',
  'key',
  'keyUp',
]

const BUTTONS = { left: MODES.LEFT, middle: MODES.CENTER, right: MODES.RIGHT }

// prettier-ignore
const NAMED_CHARACTERS = new Map<string, number>([
  ['Backspace', KEY_CHARACTERS.BACKSPACE], ['Tab', KEY_CHARACTERS.TAB], ['Enter', KEY_CHARACTERS.ENTER],
  ['Escape', KEY_CHARACTERS.ESC], ['Delete', KEY_CHARACTERS.DELETE],
])

/** Java's codes for the keys that type nothing. */
// prettier-ignore
const CODED_KEYS = new Map<string, number>([
  ['Shift', 16], ['Control', 17], ['Alt', 18], ['CapsLock', 20], ['PageUp', 33], ['PageDown', 34],
  ['End', 35], ['Home', 36], ['ArrowLeft', 37], ['ArrowUp', 38], ['ArrowRight', 39], ['ArrowDown', 40],
  ['Insert', 155], ['Meta', 157],
  ...Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, 112 + at] as const),
])

function keyOf(name: string): { key: number; keyCode: number } {
  if (name.length === 1)
    return { key: name.charCodeAt(0), keyCode: name.toUpperCase().charCodeAt(0) }
  const character = NAMED_CHARACTERS.get(name)
  return { key: character ?? KEY_CODES.CODED, keyCode: character ?? CODED_KEYS.get(name) ?? 0 }
}

export class SketchEvents {
  readonly #sketch: Sketch
  readonly #call: (handler: string) => void
  readonly #keysDown = new Set<number>()
  /** `pmouseX` is from the previous frame in `draw`, and from the previous event in a handler. */
  #atLastDraw = { x: 0, y: 0 }
  #atLastEvent: { x: number; y: number } | undefined
  #hasDragged = false

  constructor(sketch: Sketch, call: (handler: string) => void) {
    this.#sketch = sketch
    this.#call = call
  }

  draw(): void {
    const sketch = this.#sketch
    sketch.pmouseX = this.#atLastDraw.x
    sketch.pmouseY = this.#atLastDraw.y
    this.#call('draw')
    this.#atLastDraw = { x: sketch.mouseX, y: sketch.mouseY }
  }

  handle(input: ProgramInput): void {
    if (input.type === 'key') this.#pressKey(input.text)
    else if (input.type === 'keyUp') this.#releaseKey(input.text)
    else if (input.type !== 'line' && input.type !== 'entry') this.#handleMouse(input)
  }

  #handleMouse({ type, button, ...point }: ProgramInput): void {
    const sketch = this.#sketch
    const [x, y] = [Math.floor(point.x) | 0, Math.floor(point.y) | 0]
    const hasMoved = x !== sketch.mouseX || y !== sketch.mouseY
    if (type === 'pointer' && !hasMoved) return
    if (!this.#atLastEvent) this.#atLastDraw = this.#atLastEvent = { x, y }
    Object.assign(sketch, {
      pmouseX: this.#atLastEvent.x,
      pmouseY: this.#atLastEvent.y,
      mouseX: x,
      mouseY: y,
    })
    if (type === 'pointer') {
      this.#hasDragged = sketch.mousePressed
      if (!sketch.mousePressed) sketch.mouseButton = 0
      this.#call(sketch.mousePressed ? 'mouseDragged' : 'mouseMoved')
    } else {
      sketch.mouseButton = BUTTONS[button ?? 'left']
      sketch.mousePressed = type === 'click'
      this.#call(type === 'click' ? 'mousePressed' : 'mouseReleased')
      if (type === 'release' && !this.#hasDragged) this.#call('mouseClicked')
      this.#hasDragged = false
    }
    this.#atLastEvent = { x, y }
  }

  #pressKey(name: string): void {
    const sketch = this.#sketch
    const { key, keyCode } = keyOf(name)
    this.#keysDown.add(keyCode)
    Object.assign(sketch, { key, keyCode, keyPressed: true })
    this.#call('keyPressed')
    // A handler can keep the sketch alive by changing `key`.
    if (sketch.key === KEY_CHARACTERS.ESC) sketch.hasExited = true
    if (key === KEY_CODES.CODED) return
    Object.assign(sketch, { key, keyCode: 0 })
    this.#call('keyTyped')
    sketch.keyCode = keyCode
  }

  #releaseKey(name: string): void {
    const { key, keyCode } = keyOf(name)
    this.#keysDown.delete(keyCode)
    Object.assign(this.#sketch, { key, keyCode, keyPressed: this.#keysDown.size > 0 })
    this.#call('keyReleased')
  }
}
