import type { Size } from '../../../domain/geometry'

/** How to prepare a picture's frames. */
export interface Recipe {
  /** In device pixels. The frames are fitted into it, in proportion. */
  readonly room: Size
  readonly crisp: boolean
  readonly clearBackground: boolean
  /** Leave out the margin that is clear in every frame. */
  readonly trim?: boolean
  /** A picture that is smaller than the room keeps its size. */
  readonly onlyShrink?: boolean
  /** Stop after this many, for a preview. */
  readonly mostFrames?: number
}

export interface Order extends Recipe {
  readonly bytes: Uint8Array<ArrayBuffer>
}

/** What the decoder learned of a picture. */
export interface Facts extends Size {
  readonly format: string
  /** Frames are missing, from some point on. */
  readonly cutShort: boolean
  /** A plain background was found and made transparent. */
  readonly cleared: boolean
}

/** The decoder sends each frame as it is ready, and then one of the other two. */
export type Report =
  | { type: 'frame'; bitmap: ImageBitmap; delayMs: number; total: number }
  | { type: 'done'; facts: Facts }
  /** The cause completes "… could not be used: ". */
  | { type: 'refused'; cause: string }
