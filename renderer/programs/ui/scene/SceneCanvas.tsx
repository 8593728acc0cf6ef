import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import type { Size } from '../../../domain/geometry'
import { PAPER } from '../../../stage/lettering'
import { usePixelRatio } from '../../../ui/useElementSize'
import type { ProgramFrame } from '../../core/FrameBuffer'
import { ScenePainter } from '../../drawing/ScenePainter'

interface SceneCanvasProps {
  frame: ProgramFrame
  /** In CSS pixels. */
  size: Size
  /** CSS pixels for each of the program's. */
  scale: number
}

/** A frame's windows, as sharp as the screen allows. */
export function SceneCanvas({ frame, size, scale }: SceneCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const pixelRatio = usePixelRatio()
  const [painter, setPainter] = useState(() => new ScenePainter(pixelRatio))
  const [width, height] = [size.width, size.height].map((side) => Math.round(side * pixelRatio))
  useLayoutEffect(() => {
    // When the graphics driver restarts, as after sleep, every canvas comes back blank.
    const renew = (): void => setPainter(new ScenePainter(devicePixelRatio))
    canvas.current?.addEventListener('contextrestored', renew)
  }, [])
  useLayoutEffect(() => {
    // Blending a canvas with the page would add a fifth to the cost of each frame.
    const context = canvas.current?.getContext('2d', { alpha: false })
    if (!context) return
    context.setTransform(scale * pixelRatio, 0, 0, scale * pixelRatio, 0, 0)
    context.fillStyle = PAPER
    context.fillRect(0, 0, size.width / scale, size.height / scale)
    painter.paint(context, frame)
  }, [frame, painter, scale, pixelRatio, size.width, size.height])
  return <canvas ref={canvas} {...{ width, height }} style={{ display: 'block', ...size }} />
}
