import type { ReactNode } from 'react'
import { midpointOf } from '../../../domain/geometry'
import { clickErrorOf } from '../recording/click-error'
import { SCENE } from '../task'
import { Caption, Stroke, type ExplainProps } from '../../../stage/explain'
import { Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import type { MidpointParams } from '../params'
import type { MidpointWorld } from '../world'
import { Dots, Feedback } from './Feedback'

const [ACROSS, DOWN] = ['#c2287d', '#5b4bc4']
export const EXPLAIN_HEIGHT = 92

/** The error as a line, with its part in x and its part in y. There is nothing before the answer. */
export function Explain({ world }: ExplainProps<MidpointParams, MidpointWorld>): ReactNode {
  const { a, b, click, phase } = world
  const miss = clickErrorOf(world)
  if (!click || !miss) return <Caption scene={SCENE} height={EXPLAIN_HEIGHT} />
  const midpoint = midpointOf(a, b)
  const corner = { x: click.x, y: midpoint.y }
  const [x, y, error] = [miss.x, miss.y, miss.distance].map((part) => Math.abs(part).toFixed(1))
  return (
    <>
      <Rect {...SCENE} fill={PAPER} />
      <Stroke from={midpoint} to={corner} colour={ACROSS} />
      <Stroke from={corner} to={click} colour={DOWN} />
      <Stroke from={midpoint} to={click} colour={INK} width={5} />
      <Feedback a={a} b={b} click={click} />
      <Dots a={a} b={b} />
      <Caption scene={SCENE} height={EXPLAIN_HEIGHT}>
        <Label text={`${x} px in x`} x={16} y={28} size={28} align="left" colour={ACROSS} />
        <Label text={`${y} px in y`} x={16} y={66} size={28} align="left" colour={DOWN} />
        <Label text={`error = √(${x}² + ${y}²) = ${error} px`} x={500} y={34} size={32} />
        {phase === 'done' && (
          <Label text="Click above for another trial." x={500} y={72} size={19} />
        )}
      </Caption>
    </>
  )
}
