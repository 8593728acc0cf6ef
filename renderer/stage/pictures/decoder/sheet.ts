import type { Size } from '../../../domain/geometry'

export type Sheet = OffscreenCanvasRenderingContext2D

export function newSheet({ width, height }: Size): Sheet {
  // In plain memory, not the graphics card's, so that the frames outlive their worker.
  const sheet = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!sheet) throw new Error('there is not enough memory')
  return sheet
}

export async function pngOf({ canvas }: Sheet): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
