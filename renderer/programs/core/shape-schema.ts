// Checks the shapes in a reply. A Zod object would take several times as long as drawing them,
// because a page may not compile its schemas, and it visits every member that a shape leaves out.
import * as z from 'zod'
import { SCENE_COLOUR, SHAPE_KINDS, type KeptShape, type SceneShape } from './scene'

type Test = (value: unknown) => boolean

const isNumber: Test = Number.isFinite
const between =
  (least: number, most = Number.MAX_VALUE): Test =>
  (value) =>
    typeof value === 'number' && value >= least && value <= most
const isLength = between(0)
const isWhole: Test = (value) => Number.isSafeInteger(value) && isLength(value)
const isBoolean: Test = (value) => typeof value === 'boolean'
const textUpTo =
  (most: number): Test =>
  (value) =>
    typeof value === 'string' && value.length <= most
const isName = textUpTo(500)
const matching =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && pattern.test(value)
const isColour = matching(SCENE_COLOUR)
const oneOf =
  (...allowed: unknown[]): Test =>
  (value) =>
    allowed.includes(value)
const listOf =
  (isItem: Test, least = 0, most = Infinity): Test =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(isItem)

/** Members that are not listed are ignored. */
function objectWith(tests: Readonly<Record<string, Test>>, required = Object.keys(tests)): Test {
  const byName = new Map(Object.entries(tests))
  return (value) => {
    if (typeof value !== 'object' || !value || !required.every((key) => key in value)) return false
    const members = value as Record<string, unknown>
    for (const key in members) if (byName.get(key)?.(members[key]) === false) return false
    return true
  }
}

const MEMBERS: Record<keyof KeptShape, Test> = {
  id: isWhole,
  window: isWhole,
  kind: oneOf(...SHAPE_KINDS),
  points: listOf(isNumber),
  fill: isColour,
  outline: isColour,
  width: isLength,
  cap: oneOf('butt', 'round', 'square'),
  join: oneOf('miter', 'round', 'bevel'),
  dash: listOf(isLength, 0, 16),
  arrow: oneOf('none', 'first', 'last', 'both'),
  radii: listOf(isLength, 1, 4),
  verbs: matching(/^[MLQCZ]*$/),
  isEvenOdd: isBoolean,
  text: textUpTo(20_000),
  face: isName,
  size: isLength,
  style: oneOf('normal', 'bold', 'italic', 'bold italic'),
  isUnderlined: isBoolean,
  align: oneOf('left', 'center', 'right'),
  baseline: oneOf('top', 'middle', 'alphabetic', 'bottom'),
  leading: isLength,
  textWidth: isLength,
  columns: between(0, 1000),
  picture: isWhole,
  colours: listOf(isColour),
  transform: listOf(isNumber, 6, 6),
  clips: listOf(listOf(isNumber, 6, 200), 0, 100),
  alpha: between(0, 1),
  source: objectWith({ file: isName, line: isWhole }),
  owner: objectWith({ id: isWhole, className: isName }),
}

export const sceneShape = z.custom<SceneShape>(objectWith(MEMBERS, ['kind', 'points']))
export const keptShape = z.custom<KeptShape>(
  objectWith(MEMBERS, ['kind', 'points', 'id', 'window']),
)
