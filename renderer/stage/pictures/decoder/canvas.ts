import type { Size } from '../../../domain/geometry'

export type OffscreenContext = OffscreenCanvasRenderingContext2D

export function createContext2d({ width, height }: Size): OffscreenContext {
  // In plain memory, not the graphics card's, so that the frames outlive their worker.
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('there is not enough memory')
  return context
}

export async function pngOf({ canvas }: OffscreenContext): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}

/** Stretches a frame over the whole canvas, in place of what was there, and reads the pixels. */
export function samplePixels(context: OffscreenContext, frame: ImageBitmap): ImageData {
  const { width, height } = context.canvas
  context.clearRect(0, 0, width, height)
  context.drawImage(frame, 0, 0, width, height)
  return context.getImageData(0, 0, width, height)
}
