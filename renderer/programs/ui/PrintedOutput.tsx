import { Fragment, useLayoutEffect, useRef, type ReactNode } from 'react'
import { scaleToFit } from '../../domain/geometry'
import { OUTPUT_KEPT, type OutputPicture, type ProgramFrame } from '../core/FrameBuffer'
import { paintShapes } from '../drawing/paint-shapes'

/** A larger picture is scaled down, so that the output shows all of it. */
const LARGEST = { width: 400, height: 120 }

function InlinePicture({ shapes, pictures, width, height }: OutputPicture): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const scale = width * height > 0 ? Math.min(1, scaleToFit({ width, height }, LARGEST)) : 0
  const density = scale * devicePixelRatio
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d')
    if (!context) return
    context.reset()
    context.scale(density, density)
    paintShapes(context, shapes, pictures, { width, height })
  }, [shapes, pictures, width, height, density])
  const label = `A picture, ${Math.round(width)} by ${Math.round(height)}`
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      title={label}
      width={Math.ceil(width * density)}
      height={Math.ceil(height * density)}
      style={{ width: width * scale, height: height * scale }}
    />
  )
}

/** The text that has been printed up to this frame, with the pictures among it. */
export function PrintedOutput({ frame }: { frame: ProgramFrame }): ReactNode {
  const { output, outputPictures } = frame
  return (
    <samp data-testid="output">
      {output.length >= OUTPUT_KEPT && '…'}
      {outputPictures.map((picture, index) => (
        <Fragment key={index}>
          {output.slice(outputPictures[index - 1]?.at ?? 0, picture.at)}
          <InlinePicture {...picture} />
        </Fragment>
      ))}
      {output.slice(outputPictures.at(-1)?.at ?? 0)}
    </samp>
  )
}
