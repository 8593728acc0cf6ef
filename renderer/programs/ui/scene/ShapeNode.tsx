import 'konva/lib/shapes/Arrow'
import { toUint8Array } from 'js-base64'
import type Konva from 'konva'
import { memo, type ReactNode } from 'react'
import type { SceneImage, SceneShape } from '../../core/messages'
import { Arrow, Ellipse, Group, Image, Line, Rect, Shape, Text } from '../../../stage/konva'
import { INK, PAPER } from '../../../stage/lettering'
import { entryBox, fontOf } from './fonts'

/** A text is centred in a box that is larger than any window. */
const TEXT_BOX = 20_000
const canvases = new WeakMap<SceneImage, OffscreenCanvas | undefined>()

/** Nothing for a placeholder, or for a damaged file. */
function canvasOf(picture: SceneImage): OffscreenCanvas | undefined {
  if (canvases.has(picture)) return canvases.get(picture)
  const { width, height } = picture
  const bytes = new Uint8ClampedArray(toUint8Array(picture.pixels))
  const isWhole = bytes.length > 0 && bytes.length === width * height * 4
  const canvas = isWhole ? new OffscreenCanvas(width, height) : undefined
  canvas?.getContext('2d')?.putImageData(new ImageData(bytes, width, height), 0, 0)
  canvases.set(picture, canvas)
  return canvas
}

/** A little landscape, with the name of the picture that is missing. */
function Placeholder({ picture: { name, width, height } }: { picture: SceneImage }): ReactNode {
  const hills = [8, 36, 25, 15, 37, 29, 46, 21, 64, 36]
  return (
    <>
      <Rect {...{ width, height }} cornerRadius={8} fill={PAPER} stroke={INK} dash={[5, 3]} />
      <Line points={hills} closed fill="#7cc576" />
      <Ellipse x={56} y={12} radiusX={5} radiusY={5} fill="#ffc93c" />
      <Text
        text={name}
        x={3}
        y={41}
        width={width - 6}
        fontSize={10}
        align="center"
        wrap="none"
        ellipsis
      />
    </>
  )
}

function PictureNode({ x, y, picture }: { x: number; y: number; picture: SceneImage }): ReactNode {
  const corner = {
    x: Math.round(x) - (picture.width >> 1),
    y: Math.round(y) - (picture.height >> 1),
  }
  const image = canvasOf(picture)
  return image ? (
    <Image {...corner} image={image} />
  ) : (
    <Group {...corner}>
      <Placeholder picture={picture} />
    </Group>
  )
}

function paintDots({ points, colours = [] }: SceneShape, context: Konva.Context): void {
  colours.forEach((colour, at) => {
    context.fillStyle = colour || 'transparent'
    context.fillRect(Math.round(points[2 * at] ?? 0), Math.round(points[2 * at + 1] ?? 0), 1, 1)
  })
}

/** One of the program's shapes. */
export const ShapeNode = memo(function ShapeNode({
  shape,
  picture,
}: {
  shape: SceneShape
  picture?: SceneImage
}): ReactNode {
  const { points, fill, outline, arrow = 'none' } = shape
  const [x = 0, y = 0, toX = 0, toY = 0] = points
  const strokeWidth = Math.max(1, shape.width ?? 1)
  // A line of odd width is sharp only along the middle of a pixel.
  const offset = strokeWidth % 2 === 1 ? -0.5 : 0
  const pen = { strokeWidth, offsetX: offset, offsetY: offset, perfectDrawEnabled: false }
  const paint = { ...pen, fill, stroke: outline }
  const [width, height] = [Math.abs(toX - x), Math.abs(toY - y)]
  switch (shape.kind) {
    case 'point':
      return <Rect x={Math.round(x)} y={Math.round(y)} width={2} height={2} fill={outline} />
    case 'rectangle':
      return <Rect x={Math.min(x, toX)} y={Math.min(y, toY)} {...{ width, height }} {...paint} />
    case 'oval':
      return (
        <Ellipse
          x={(x + toX) / 2}
          y={(y + toY) / 2}
          radiusX={width / 2}
          radiusY={height / 2}
          {...paint}
        />
      )
    case 'polygon':
      return <Line points={points} closed lineJoin="round" {...paint} />
    case 'line':
      return (
        <Arrow
          {...{ points, fill, ...pen }}
          stroke={fill}
          pointerAtBeginning={arrow === 'first' || arrow === 'both'}
          pointerAtEnding={arrow === 'last' || arrow === 'both'}
          pointerLength={9}
          pointerWidth={6}
        />
      )
    case 'text':
      return (
        <Text
          {...{ text: shape.text, fill, ...fontOf(shape) }}
          x={x - TEXT_BOX / 2}
          y={y - TEXT_BOX / 2}
          width={TEXT_BOX}
          height={TEXT_BOX}
          lineHeight={1.15}
          align="center"
          verticalAlign="middle"
          wrap="none"
        />
      )
    case 'entry':
      return (
        <>
          <Rect {...entryBox(shape)} fill={fill} stroke="#555555" strokeWidth={1} />
          <Text
            {...{ text: shape.text, ...entryBox(shape), ...fontOf(shape) }}
            fill={outline}
            padding={3}
            verticalAlign="middle"
            wrap="none"
          />
        </>
      )
    case 'image':
      return picture && <PictureNode {...{ x, y, picture }} />
    case 'background':
    case 'path':
      return null
    case 'dots':
      return <Shape sceneFunc={(context) => paintDots(shape, context)} />
  }
})
