export type PaintContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

export function newContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d')
  if (!context) throw new Error('There is not enough memory to draw the picture.')
  return context
}
