export interface ReelFrame {
  /** At its full size, the right way up. Whoever asked for it must close it. */
  readonly bitmap: ImageBitmap
  readonly delayMs: number
}

/** A picture's frames, which are decoded as they are asked for. */
export interface Reel {
  readonly count: number
  /** Undefined where the file is damaged. */
  frameAt(index: number): Promise<ReelFrame | undefined>
  close(): void
}
