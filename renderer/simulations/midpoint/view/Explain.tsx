import type { ReactNode } from 'react'
import { midpointOf } from '../../../domain/geometry'
import { missOf } from '../../../domain/study/miss'
import { SCENE } from '../../../domain/study/task'
import { Card, Stroke, type ExplainProps } from '../../../stage/explain'
import { Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import type { MidpointParams } from '../params'
import type { MidpointWorld } from '../world'
import { Dots, Feedback } from './Feedback'

const [ACROSS, DOWN] = ['#c2287d', '#5b4bc4']
const CARD = { width: 620, height: 124 }

/** The error as a line, with its part in x and its part in y. There is nothing before the answer. */
export function Explain({ world }: ExplainProps<MidpointParams, MidpointWorld>): ReactNode {
  const { a, b, click, phase } = world
  const miss = missOf(world)
  if (!click || !miss) return null
  const midpoint = midpointOf(a, b)
  const corner = { x: click.x, y: midpoint.y }
  const [x, y, error] = [miss.x, miss.y, miss.distance].map((part) => Math.abs(part).toFixed(1))
  const isHigh = midpoint.y + click.y < SCENE.height
  return (
    <>
      <Rect {...SCENE} fill={PAPER} />
      <Card
        x={(SCENE.width - CARD.width) / 2}
        y={isHigh ? SCENE.height - CARD.height - 10 : 38}
        {...CARD}
      >
        <Label text={`${x} px in x`} x={290} y={26} size={30} align="right" colour={ACROSS} />
        <Label text={`${y} px in y`} x={330} y={26} size={30} align="left" colour={DOWN} />
        <Label text={`error = √(${x}² + ${y}²) = ${error} px`} x={310} y={68} size={36} />
        {phase === 'done' && <Label text="Click for another trial." x={310} y={104} size={19} />}
      </Card>
      <Stroke from={midpoint} to={corner} colour={ACROSS} />
      <Stroke from={corner} to={click} colour={DOWN} />
      <Stroke from={midpoint} to={click} colour={INK} width={5} />
      <Feedback a={a} b={b} click={click} />
      <Dots a={a} b={b} />
    </>
  )
}
