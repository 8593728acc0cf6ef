// The one description of what programs draw, in every language. Lengths are in the window's pixels,
// from its top left corner, and y grows downwards.
import * as z from 'zod'
import { LIMITS } from './limits'

const whole = z.int().min(0)
const name = z.string().max(500)
const numbers = z.array(z.number())
/** `#rrggbb` or `#rrggbbaa`, in lower case. An empty one is not drawn. */
const colour = z.string().regex(/^(#[0-9a-f]{6}([0-9a-f]{2})?)?$/)

export const sourceLocation = z.object({ file: name, line: whole })

export const sceneShape = z.object({
  /**
   * The kind says what `points` are.
   * - `background`: none. It fills the whole window, whatever the transform and the clip.
   * - `point`: its centre. It is a dot of the outline, `width` across, or else 2 pixels square.
   * - `line`: two or more corners. It has the colour of `outline`, or else of `fill`.
   * - `rectangle`, `oval`: two opposite corners of its box.
   * - `polygon`: its corners.
   * - `path`: what its `verbs` take.
   * - `text`: its anchor. `fill` is its colour.
   * - `entry`: the centre of a text field. `outline` is the colour of its text.
   * - `image`: two opposite corners, or only the centre if it has its own size. `fill` tints it.
   * - `dots`: single pixels, each with one of `colours`.
   */
  // prettier-ignore
  kind: z.enum(['background', 'point', 'line', 'rectangle', 'oval', 'polygon', 'path', 'text', 'entry', 'image', 'dots']),
  /** x, y, x, y and so on, before the transform. */
  points: numbers,
  fill: colour.optional(),
  outline: colour.optional(),
  /** Of the outline. The default is 1, and 0 is drawn as 1. */
  width: z.number().min(0).optional(),
  /** The default is `butt`, but a point with a `width` is round unless it says otherwise. */
  cap: z.enum(['butt', 'round', 'square']).optional(),
  /** The default is `round` for a polygon, and otherwise `miter`. */
  join: z.enum(['miter', 'round', 'bevel']).optional(),
  /** The lengths of dashes and gaps, in turn. */
  dash: z.array(z.number().min(0)).max(16).optional(),
  arrow: z.enum(['none', 'first', 'last', 'both']).optional(),
  /** Of a rectangle's corners: one radius, or four clockwise from the top left. */
  radii: z.array(z.number().min(0)).min(1).max(4).optional(),
  /** As in SVG: M and L take a point, Q two, C three and Z none. `arcPath` makes those of an arc. */
  verbs: z
    .string()
    .regex(/^[MLQCZ]*$/)
    .optional(),
  /** A polygon or a path that crosses itself is filled by the non-zero rule, unless this is set. */
  isEvenOdd: z.boolean().optional(),

  /** It may have several lines. */
  text: z.string().max(20_000).optional(),
  /** A font's name, or `sans-serif`, `serif` or `monospace`. The default is Helvetica. */
  face: name.optional(),
  /** In points: 0.75 times the size in pixels. The default is 12. */
  size: z.number().min(0).optional(),
  style: z.enum(['normal', 'bold', 'italic', 'bold italic']).optional(),
  isUnderlined: z.boolean().optional(),
  /** Where the anchor is in each line. The default is `center`. */
  align: z.enum(['left', 'center', 'right']).optional(),
  /** Where the anchor is in the whole text. `alphabetic` is the first baseline. Default: `middle`. */
  baseline: z.enum(['top', 'middle', 'alphabetic', 'bottom']).optional(),
  /** From one line to the next. The default is 1.15 times the size in pixels. */
  leading: z.number().min(0).optional(),
  /** The width that the runtime gave to the longest line. The text is stretched to fit it. */
  textWidth: z.number().min(0).optional(),
  /** How many characters a text field has room for. */
  columns: whole.max(1000).optional(),

  /** The id of an image's picture. */
  picture: whole.optional(),
  colours: z.array(colour).optional(),

  /** [a, b, c, d, e, f], as on a canvas: (x, y) is drawn at (ax + cy + e, bx + dy + f). */
  transform: numbers.length(6).optional(),
  /** Convex polygons in the window's own pixels. Only what is inside all of them is drawn. */
  clips: z.array(numbers.min(6).max(200)).max(100).optional(),
  /** Of the whole shape, from 0 to 1. */
  alpha: z.number().min(0).max(1).optional(),

  /** The student's line that drew it. */
  source: sourceLocation.optional(),
  /** The object whose method drew it. Its id is the same throughout a run. */
  owner: z.object({ id: whole, className: name }).optional(),
})

/** It stays in its window until it is changed or removed. A new id goes on top. */
export const keptShape = sceneShape.extend({ id: whole, window: whole })

const side = whole.min(1).max(LIMITS.windowSide)

export const sceneWindow = z.object({
  id: whole,
  title: name,
  width: side,
  height: side,
  background: colour,
  closed: z.boolean(),
})

export const sceneImage = z
  .object({
    /** Sending an id again replaces its picture from that frame on. */
    id: whole,
    name,
    width: whole,
    height: whole,
    /** RGBA in base64. A placeholder has none. */
    pixels: z.string(),
  })
  .refine(({ width, height }) => width * height <= LIMITS.pixels)

export type SceneShape = z.infer<typeof sceneShape>
export type KeptShape = z.infer<typeof keptShape>
export type SceneWindow = z.infer<typeof sceneWindow>
export type SceneImage = z.infer<typeof sceneImage>
export type ScenePictures = ReadonlyMap<number, SceneImage>
