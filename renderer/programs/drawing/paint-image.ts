import { toUint8Array } from 'js-base64'
import { imageBox } from '../core/contours'
import type { SceneImage, SceneShape } from '../core/scene'
import { newContext, type PaintContext } from './context'

const canvases = new WeakMap<SceneImage, { tint: string; canvas: OffscreenCanvas | undefined }>()

/** Nothing for a placeholder, or for a damaged file. */
function decode({ width, height, pixels }: SceneImage, tint: string): OffscreenCanvas | undefined {
  const bytes = new Uint8ClampedArray(toUint8Array(pixels))
  if (bytes.length === 0 || bytes.length !== width * height * 4) return undefined
  const shares = [1, 3, 5].map((at) => parseInt(tint.slice(at, at + 2), 16) / 255)
  if (tint !== '#ffffff')
    for (let at = 0; at < bytes.length; at++) bytes[at] = (bytes[at] ?? 0) * (shares[at % 4] ?? 1)
  const context = newContext(width, height)
  context.putImageData(new ImageData(bytes, width, height), 0, 0)
  return context.canvas
}

function canvasOf(picture: SceneImage, tint: string): OffscreenCanvas | undefined {
  if (canvases.get(picture)?.tint !== tint)
    canvases.set(picture, { tint, canvas: decode(picture, tint) })
  return canvases.get(picture)?.canvas
}

/** A little landscape, with the name of the picture that is missing. */
function paintPlaceholder(context: PaintContext, { name, width, height }: SceneImage): void {
  context.beginPath()
  context.roundRect(0, 0, width, height, 8)
  context.fillStyle = '#fff9ef'
  context.fill()
  context.strokeStyle = '#3b2a4a'
  context.lineWidth = 2
  context.setLineDash([5, 3])
  context.stroke()
  context.fillStyle = '#7cc576'
  context.fill(new Path2D('M8 36L25 15L37 29L46 21L64 36Z'))
  context.fillStyle = '#ffc93c'
  context.fill(new Path2D('M51 12a5 5 0 1 0 10 0a5 5 0 1 0 -10 0'))
  context.fillStyle = '#000000'
  context.font = '10px Arial, sans-serif'
  context.textAlign = 'center'
  const fits = (text: string): boolean => context.measureText(text).width <= width - 6
  let label = name
  for (let length = name.length; length > 0 && !fits(label);) label = `${name.slice(0, --length)}…`
  context.fillText(label, width / 2, 50)
}

export function paintImage(context: PaintContext, shape: SceneShape, picture: SceneImage): void {
  const { x, y, width, height } = imageBox(shape, picture)
  const tint = shape.fill || '#ffffff'
  const canvas = canvasOf(picture, tint.slice(0, 7))
  context.save()
  context.globalAlpha *= parseInt(tint.slice(7) || 'ff', 16) / 255
  context.translate(x - width / 2, y - height / 2)
  context.scale(width / picture.width, height / picture.height)
  if (canvas) context.drawImage(canvas, 0, 0)
  else paintPlaceholder(context, picture)
  context.restore()
}
