// The one description of what programs draw, in every language. Lengths are in the window's pixels,
// from its top left corner, and y grows downwards.
import * as z from 'zod'
import { LIMITS } from './limits'

const whole = z.int().min(0)
const name = z.string().max(500)
export const SCENE_COLOUR = /^(#[0-9a-f]{6}([0-9a-f]{2})?)?$/

export const sourceLocation = z.object({ file: name, line: whole })

// prettier-ignore
export const SHAPE_KINDS = ['background', 'point', 'line', 'rectangle', 'oval', 'polygon', 'path', 'text', 'entry', 'image', 'dots'] as const

/** A colour is `#rrggbb` or `#rrggbbaa` in lower case, and an empty one is not drawn. */
export interface SceneShape {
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
  kind: (typeof SHAPE_KINDS)[number]
  /** x, y, x, y and so on, before the transform. */
  points: number[]
  fill?: string
  outline?: string
  /** Of the outline. The default is 1, and 0 is drawn as 1. */
  width?: number
  /** The default is `butt`, but a point with a `width` is round unless it says otherwise. */
  cap?: 'butt' | 'round' | 'square'
  /** The default is `round` for a polygon, and otherwise `miter`. */
  join?: 'miter' | 'round' | 'bevel'
  /** The lengths of dashes and gaps, in turn. */
  dash?: number[]
  arrow?: 'none' | 'first' | 'last' | 'both'
  /** Of a rectangle's corners: one radius, or four clockwise from the top left. */
  radii?: number[]
  /** As in SVG: M and L take a point, Q two, C three and Z none. `arcPath` makes those of an arc. */
  verbs?: string
  /** A polygon or a path that crosses itself is filled by the non-zero rule, unless this is set. */
  isEvenOdd?: boolean

  /** It may have several lines. */
  text?: string
  /** A font's name, or `sans-serif`, `serif` or `monospace`. The default is Helvetica. */
  face?: string
  /** In points: 0.75 times the size in pixels. The default is 12. */
  size?: number
  style?: 'normal' | 'bold' | 'italic' | 'bold italic'
  isUnderlined?: boolean
  /** Where the anchor is in each line. The default is `center`. */
  align?: 'left' | 'center' | 'right'
  /** Where the anchor is in the whole text. `alphabetic` is the first baseline. Default: `middle`. */
  baseline?: 'top' | 'middle' | 'alphabetic' | 'bottom'
  /** From one line to the next. The default is 1.15 times the size in pixels. */
  leading?: number
  /** The width that the runtime gave to the longest line. The text is stretched to fit it. */
  textWidth?: number
  /** How many characters a text field has room for. */
  columns?: number

  /** The id of an image's picture. */
  picture?: number
  colours?: string[]

  /** [a, b, c, d, e, f], as on a canvas: (x, y) is drawn at (ax + cy + e, bx + dy + f). */
  transform?: number[]
  /** Convex polygons in the window's own pixels. Only what is inside all of them is drawn. */
  clips?: number[][]
  /** Of the whole shape, from 0 to 1. */
  alpha?: number

  /** The student's line that drew it. */
  source?: z.infer<typeof sourceLocation>
  /** The object whose method drew it. Its id is the same throughout a run. */
  owner?: { id: number; className: string }
}

/** It stays in its window until it is changed or removed. A new id goes on top. */
export interface KeptShape extends SceneShape {
  id: number
  window: number
}

const side = whole.min(1).max(LIMITS.windowSide)

export const sceneWindow = z.object({
  id: whole,
  title: name,
  width: side,
  height: side,
  background: z.string().regex(SCENE_COLOUR),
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

export type SceneWindow = z.infer<typeof sceneWindow>
export type SceneImage = z.infer<typeof sceneImage>
export type ScenePictures = ReadonlyMap<number, SceneImage>
