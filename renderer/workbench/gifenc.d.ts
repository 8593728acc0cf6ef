/** The part of gifenc that the export and the art use. The package ships no types. */
declare module 'gifenc' {
  type Palette = number[][]
  interface FrameOptions {
    palette: Palette | undefined
    delay: number
    transparent: boolean
    transparentIndex: number
    dispose: number
  }
  export function quantize(rgba: Uint8Array, maxColors: number): Palette
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void
    finish(): void
    bytes(): Uint8Array
  }
  /** Node finds no named exports in it. */
  const gifenc: {
    quantize: typeof quantize
    applyPalette: typeof applyPalette
    GIFEncoder: typeof GIFEncoder
  }
  export default gifenc
}
