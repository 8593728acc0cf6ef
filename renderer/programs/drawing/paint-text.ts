import type { SceneShape } from '../core/scene'
import { BASELINE_DROP, ENTRY_PADDING, entryBox, layOutText } from '../core/text-layout'
import type { PaintContext } from './context'
import { fontOf } from './fonts'

export function paintText(context: PaintContext, shape: SceneShape): void {
  const { fill, align = 'center', textWidth } = shape
  if (!fill) return
  const { lines, fontPixels, leading, firstMiddle } = layOutText(shape)
  context.save()
  context.font = fontOf(shape)
  context.fillStyle = fill
  context.translate(shape.points[0] ?? 0, firstMiddle + fontPixels * BASELINE_DROP)
  const widths = lines.map((line) => context.measureText(line).width)
  if (textWidth !== undefined) context.scale(textWidth / Math.max(...widths), 1)
  lines.forEach((line, at) => {
    const width = widths[at] ?? 0
    const left = { left: 0, center: -width / 2, right: -width }[align]
    context.fillText(line, left, at * leading)
    if (shape.isUnderlined)
      context.fillRect(left, at * leading + fontPixels / 10, width, Math.max(1, fontPixels / 15))
  })
  context.restore()
}

export function paintEntry(context: PaintContext, shape: SceneShape): void {
  const { x, y, width, height } = entryBox(shape)
  context.save()
  context.beginPath()
  context.rect(x - width / 2, y - height / 2, width, height)
  context.fillStyle = shape.fill || 'transparent'
  context.fill()
  context.lineWidth = 1
  context.strokeStyle = '#555555'
  context.stroke()
  context.clip()
  const points = [x - width / 2 + ENTRY_PADDING, y]
  paintText(context, { ...shape, points, fill: shape.outline, align: 'left' })
  context.restore()
}
