// Turns a scenario's input into what one program's window would get.
import { areaOf, contains, type Box, type Point } from '../../domain/geometry'
import type { ProgramFrame } from './FrameBuffer'
import type { PendingInput } from './ProgramRun'
import type { ScenarioInput } from './scenario'
import type { SceneWindow } from './scene'
import { isShape, nounOf, squeezed, withArticle } from './shape-query'
import { shapesIn, type VisibleShape } from './visible-shapes'

/** A shape that takes more of the window is scenery, and not something to click on. */
const LARGEST_TARGET = 0.2
/** In pixels: how far a click that misses stays from every button. */
const MISS = 15

const NOWHERE = { target: 0, x: 0, y: 0, text: '' }

/** The kind of a program's input that each kind of a scenario's begins with. */
export const INPUT_TYPES = {
  click: 'click',
  move: 'pointer',
  key: 'key',
  line: 'line',
  field: 'entry',
} as const

/** `KeyboardEvent.key` for the names that people write. */
const KEYS = new Map([
  ['space', ' '],
  ['return', 'Enter'],
  ['esc', 'Escape'],
  ...['Up', 'Down', 'Left', 'Right'].flatMap((way) =>
    [way, `arrow${way}`].map((name) => [name.toLowerCase(), `Arrow${way}`] as const),
  ),
  ...['Enter', 'Escape', 'Backspace', 'Shift'].map((key) => [key.toLowerCase(), key] as const),
])

export function keyNamed(name: string): string {
  return KEYS.get(name.toLowerCase()) ?? name
}

type MouseInput = Extract<ScenarioInput, { type: 'click' | 'move' }>

export function isSmallTarget(box: Box, window: SceneWindow): boolean {
  return areaOf(box) <= LARGEST_TARGET * areaOf(window)
}

/** The smallest shape around a label. */
export function buttonOf(
  label: Box,
  shapes: readonly VisibleShape[],
  window: SceneWindow,
): Box | undefined {
  return shapes
    .filter(
      ({ kind, box }) => kind !== 'text' && contains(box, label) && areaOf(box) >= areaOf(label),
    )
    .map(({ box }) => box)
    .filter((box) => isSmallTarget(box, window))
    .sort((a, b) => areaOf(a) - areaOf(b))[0]
}

/** The nearest point in line with the target that is clear of it, and of the others like it. */
function pointBeside(
  target: Box,
  others: readonly Box[],
  isSideways: boolean,
  window: SceneWindow,
): Point | undefined {
  const isClear = (point: Point): boolean =>
    Math.min(point.x, point.y, window.width - point.x, window.height - point.y) > 0 &&
    !others.some((box) =>
      contains({ ...box, width: box.width + 2 * MISS, height: box.height + 2 * MISS }, point),
    )
  const { x, y } = target
  for (let far = MISS; far < Math.max(window.width, window.height); far += MISS / 3) {
    const found = [-far, far]
      .map((by) => (isSideways ? { x: x + by, y } : { x, y: y + by }))
      .find(isClear)
    if (found) return found
  }
  return undefined
}

function aim(input: MouseInput, frame: ProgramFrame, window: SceneWindow): Point | undefined {
  const { on, shape, colour, miss } =
    input.type === 'click' ? input : ({} as Record<string, undefined>)
  if (!on && !shape) return { x: (input.x ?? 0) * window.width, y: (input.y ?? 0) * window.height }
  const shown = shapesIn(frame, window).filter(({ visibleBox }) => visibleBox)
  const beside = (target: Box | undefined, others: Box[]): Point | undefined =>
    target && pointBeside(target, others, miss === 'sideways', window)
  if (shape) {
    const boxes = shown.flatMap((one) => (isShape(one, { shape, colour }) && one.visibleBox) || [])
    return miss ? beside(boxes.at(-1), boxes) : boxes.at(-1)
  }
  // A button that says "Reset" comes before a hint that says "Click Reset".
  const texts = shown
    .filter(
      (one) => one.kind === 'text' && squeezed(one.shape.text ?? '').includes(squeezed(on ?? '')),
    )
    .toSorted((a, b) => (b.shape.text?.length ?? 0) - (a.shape.text?.length ?? 0))
  const label = texts.at(-1)?.visibleBox
  if (!label || !miss) return label
  const buttons = shown.flatMap(
    ({ kind, box }) => (kind === 'text' && buttonOf(box, shown, window)) || [],
  )
  return beside(buttonOf(label, shown, window), buttons)
}

/** Returns nothing if this frame does not show what the input is aimed at. */
export function inputFor(input: ScenarioInput, frame: ProgramFrame): PendingInput | undefined {
  const type = INPUT_TYPES[input.type]
  if (input.type === 'key') return { ...NOWHERE, type, text: keyNamed(input.key) }
  if (input.type === 'line') return { ...NOWHERE, type, text: input.text }
  if (input.type === 'field') {
    const field = frame.shapes.filter(({ kind }) => kind === 'entry')[input.number - 1]
    return field && { ...NOWHERE, type, target: field.id, text: input.text }
  }
  const window = frame.windows.findLast(({ closed }) => !closed)
  const point = window && aim(input, frame, window)
  if (!point) return undefined
  const x = Math.min(Math.floor(point.x + 1e-6), window.width - 1)
  const y = Math.min(Math.floor(point.y + 1e-6), window.height - 1)
  const button = input.type === 'click' ? input.button : undefined
  return { type, target: window.id, x, y, text: '', ...(button && { button }) }
}

/** As in "a click on “RESET”". */
export function describeInput(input: ScenarioInput): string {
  if (input.type === 'key') return `the key ${keyNamed(input.key) === ' ' ? 'Space' : input.key}`
  if (input.type === 'line') return `the typed line “${input.text}”`
  if (input.type === 'field') return `“${input.text}” in text field ${input.number}`
  const { x = 0, y = 0 } = input
  const place = `${Math.round(x * 100)}% across and ${Math.round(y * 100)}% down`
  if (input.type === 'move') return `a move to ${place}`
  const { on, shape, colour, miss } = input
  const how = miss ? { vertically: 'just above or below', sideways: 'just beside' }[miss] : 'on'
  if (shape) return `a click ${how} ${withArticle(nounOf({ shape, colour }))}`
  return on ? `a click ${how} “${on}”` : `a click ${place}`
}
