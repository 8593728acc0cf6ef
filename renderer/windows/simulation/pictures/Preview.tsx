import { useEffect, useRef, type ReactNode } from 'react'
import { scaleToFit, type Size } from '../../../domain/geometry'
import { scaled } from '../../../domain/pictures/limits'
import { bitmapAt, type DecodedFrames } from '../../../stage/pictures/frames'
import { usePixelRatio } from '../../../ui/useElementSize'

const SIZE: Size = { width: 68, height: 54 }

/** A preview's size in device pixels. */
export function usePreviewSize(): Size {
  return scaled(SIZE, usePixelRatio())
}

/** A picture, moving on the wall clock so that it moves while the run is paused too. */
export function Preview({
  frames,
  flipped,
}: {
  frames?: DecodedFrames
  flipped: boolean
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { width, height } = usePreviewSize()

  useEffect(() => {
    const context = canvas.current?.getContext('2d')
    const moves = !matchMedia('(prefers-reduced-motion: reduce)').matches
    let shown: ImageBitmap | undefined
    let request = 0

    function draw(ms: number): void {
      if (!context || !frames) return
      if (moves && frames.endsMs.length > 1) request = requestAnimationFrame(draw)
      const bitmap = bitmapAt(frames, ms)
      if (!bitmap || bitmap === shown) return
      shown = bitmap
      const fitted = scaled(bitmap, scaleToFit(bitmap, { width, height }))
      const [left, top] = [(width - fitted.width) >> 1, (height - fitted.height) >> 1]
      context.clearRect(0, 0, width, height)
      context.imageSmoothingQuality = 'high'
      context.drawImage(bitmap, left, top, fitted.width, fitted.height)
    }

    draw(0)
    return () => cancelAnimationFrame(request)
  }, [frames, width, height])

  const style = { ...SIZE, scale: flipped ? '-1 1' : undefined }
  return <canvas ref={canvas} aria-hidden {...{ width, height, style }} />
}
