import type Konva from 'konva'
import { createContext, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { Layer, Rect } from './konva'
import { PAPER } from './lettering'

const LARGEST_SCENE = 10_000

/** Device pixels per scene pixel: how finely to prepare anything that is drawn from a bitmap. */
export const PixelDensity = createContext(1)

interface SharpLayerProps {
  scale: number
  pixelRatio: number
  children: ReactNode
}

/** A layer that follows the screen's pixel ratio, and draws in the same frame as each change. */
export function SharpLayer({ scale, pixelRatio, children }: SharpLayerProps): ReactNode {
  const ref = useRef<Konva.Layer>(null)
  // When the graphics driver restarts, as after sleep, every canvas comes back blank and unscaled.
  const [restarts, setRestarts] = useState(0)
  useLayoutEffect(() => {
    if (!ref.current) return
    makeOpaque(ref.current)
    drawWithoutDelay(ref.current)
    const canvas = ref.current.getNativeCanvasElement()
    canvas.addEventListener('contextrestored', () => setRestarts((count) => count + 1))
  }, [])
  useLayoutEffect(() => {
    // Konva reads the pixel ratio only once.
    ref.current?.getCanvas().setPixelRatio(pixelRatio)
    ref.current?.batchDraw()
  }, [pixelRatio, restarts])
  return (
    <Layer ref={ref} listening={false} clearBeforeDraw={false}>
      {/* In place of clearing, which would leave an opaque canvas black. */}
      <Rect width={LARGEST_SCENE} height={LARGEST_SCENE} fill={PAPER} />
      <PixelDensity key={restarts} value={scale * pixelRatio}>
        {children}
      </PixelDensity>
    </Layer>
  )
}

/** Blending a canvas with the page would add a fifth to the cost of each frame. */
function makeOpaque(layer: Konva.Layer): void {
  // Konva has no setting for it, and a canvas's first context is its only one.
  // These fields are private, so package.json pins Konva's version.
  const canvas = layer.getCanvas()
  const element = canvas._canvas.cloneNode() as HTMLCanvasElement
  const context = element.getContext('2d', { alpha: false })
  if (!context) return
  canvas._canvas.replaceWith(element)
  canvas._canvas = element
  canvas.getContext()._context = context
}

/** Konva would ask for a frame of its own, and so show every change one frame late. */
function drawWithoutDelay(layer: Konva.Layer): void {
  let queued = false
  layer.batchDraw = () => {
    if (queued) return layer
    queued = true
    queueMicrotask(() => {
      queued = false
      if (layer.getStage()) layer.drawScene()
    })
    return layer
  }
}
