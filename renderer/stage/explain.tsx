import { Lightbulb } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import type { Point, Size } from '../domain/geometry'
import type { Addon, AddonProps } from './addon'
import { Group, Line, Rect } from './konva'
import { INK, PAPER } from './lettering'
import { usePlayback } from './usePlayback'

export interface ExplainProps<P, World> extends AddonProps {
  readonly world: World
  readonly params: P
}

/** The switch that draws a simulation's rule into its scene. It never changes the run. */
export function explainAddon<P, World>(
  Drawing: ComponentType<ExplainProps<P, World>>,
  more: Pick<Addon, 'dock' | 'sceneBelow'> = {},
): Addon {
  function InScene({ playback }: AddonProps): ReactNode {
    usePlayback(playback, () => playback.version)
    const { world, params } = playback.run
    return <Drawing playback={playback} world={world as World} params={params as P} />
  }
  return { id: 'explain', button: { label: 'Explain', Icon: Lightbulb }, InScene, ...more }
}

interface CaptionProps {
  scene: Size
  /** The add-on's `sceneBelow`. */
  height: number
  children?: ReactNode
}

/** The band under the scene, where words and numbers cover nothing. */
export function Caption({
  scene: { width, height: y },
  height,
  children,
}: CaptionProps): ReactNode {
  return (
    <Group y={y}>
      <Rect width={width} height={height} fill="white" />
      <Rect width={width} height={2} fill={INK} />
      {children}
    </Group>
  )
}

interface StrokeProps {
  from: Point
  to: Point
  colour: string
  width?: number
  isArrow?: boolean
  isDashed?: boolean
}

/** A line with a pale outline, which shows on any background. */
export function Stroke({ from, to, colour, width = 4, isArrow, isDashed }: StrokeProps): ReactNode {
  const heading = Math.atan2(to.y - from.y, to.x - from.x)
  const barb = (turn: number): number[] => [
    to.x - 3 * width * Math.cos(heading + turn),
    to.y - 3 * width * Math.sin(heading + turn),
  ]
  const parts = [
    { points: [from.x, from.y, to.x, to.y], dash: isDashed ? [width, 2.5 * width] : undefined },
    ...(isArrow ? [{ points: [...barb(0.6), to.x, to.y, ...barb(-0.6)] }] : []),
  ]
  return [PAPER, colour].map((stroke, layer) =>
    parts.map((part, index) => (
      <Line
        key={`${layer} ${index}`}
        {...part}
        stroke={stroke}
        strokeWidth={layer === 0 ? width + 4 : width}
        lineCap="round"
        lineJoin="round"
      />
    )),
  )
}
