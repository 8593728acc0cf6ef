import type { Size } from '../../../domain/geometry'

/** How to prepare a picture's frames. */
export interface DecodeOptions {
  /** In device pixels. The frames are fitted into it, in proportion. */
  readonly fitIn: Size
  readonly crisp: boolean
  readonly clearBackground: boolean
  /** Leave out the margin that is clear in every frame. */
  readonly trim?: boolean
  /** A picture that is smaller than `fitIn` keeps its size. */
  readonly onlyShrink?: boolean
  /** Stop after this many frames, for a preview. */
  readonly maxFrames?: number
}

export interface DecodeRequest extends DecodeOptions {
  readonly bytes: Uint8Array<ArrayBuffer>
}

/** What the decoder learned of a picture. */
export interface PictureInfo extends Size {
  readonly format: string
  /** Frames are missing, from some point on. */
  readonly truncated: boolean
  /** A plain background was found and made transparent. */
  readonly cleared: boolean
}

/** The decoder sends each frame as it is ready, and then one of the other two. */
export type DecoderMessage =
  | { type: 'frame'; bitmap: ImageBitmap; delayMs: number; total: number }
  | { type: 'done'; info: PictureInfo }
  /** The cause completes "… could not be used: ". */
  | { type: 'refused'; cause: string }
