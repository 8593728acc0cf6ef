import type { ReactNode } from 'react'
import { clamp, midpointOf, type Point } from '../../../domain/geometry'
import { DOT_RADIUS, SCENE } from '../task'
import { Circle, Line } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'

const DARK_GOLDENROD = '#B8860B'
const LIGHT_SEA_GREEN = '#20B2AA'
/** Racket's colour of that name. CSS has none. */
const MEDIUM_FOREST_GREEN = '#6B8E23'

export function Dots({ a, b }: { a: Point; b: Point }): ReactNode {
  return [a, b].map((point, index) => (
    <Circle key={index} {...point} radius={DOT_RADIUS} fill={DARK_GOLDENROD} />
  ))
}

/** The three colours are equally bright, so each has a label. */
export function Feedback({ a, b, click }: { a: Point; b: Point; click: Point }): ReactNode {
  const midpoint = midpointOf(a, b)
  const clickSide = click.y < midpoint.y ? -1 : 1
  return (
    <>
      <Line points={[a.x, a.y, b.x, b.y]} stroke={INK} strokeWidth={1.5} />
      <Circle {...midpoint} radius={DOT_RADIUS} fill={LIGHT_SEA_GREEN} />
      <Circle {...click} radius={DOT_RADIUS} fill={MEDIUM_FOREST_GREEN} />
      <Tag text="dot" at={a} side={a.y < b.y ? -1 : 1} />
      <Tag text="dot" at={b} side={a.y < b.y ? 1 : -1} />
      <Tag text="true midpoint" at={midpoint} side={-clickSide} />
      <Tag text="your click" at={click} side={clickSide} />
    </>
  )
}

function Tag({ text, at, side }: { text: string; at: Point; side: number }): ReactNode {
  const [x, y] = [clamp(at.x, 50, SCENE.width - 50), clamp(at.y + side * 20, 10, SCENE.height - 10)]
  return <Label text={text} x={x} y={y} size={16} outline={PAPER} />
}
