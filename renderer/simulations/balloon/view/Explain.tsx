import type { ReactNode } from 'react'
import { Card, Stroke, type ExplainProps } from '../../../stage/explain'
import { Circle, Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { lossAfter, type BalloonWorld } from '../model'
import type { BalloonParams } from '../params'
import { TRENDS } from './Balloon'

const CENTRE = { x: 400, y: 300 }
const TALLEST_BAR = 190

const rounded = (value: number): number => Number(value.toFixed(3))

/** The radius, the stage, and the two sums whose comparison gave the colour on the last tick. */
export function Explain({ world, params }: ExplainProps<BalloonParams, BalloonWorld>): ReactNode {
  if (world.phase === 'over') return null
  const before = Math.max(0, world.ticks - 1)
  const times = [params.shrinkTime0, params.shrinkTime1, params.shrinkTime2]
  const stage = 1 + times.filter((time) => before / params.rate >= time).length
  const loss = lossAfter(before, params)
  const weighed = world.puffs.filter(({ tick }) => tick < world.ticks)
  const [gain, lost] = [
    weighed.reduce((sum, { added }) => sum + added, 0),
    loss * params.colorWindow,
  ]
  const full = Math.max(gain, 2 * lost)
  return (
    <>
      <Stroke from={CENTRE} to={{ ...CENTRE, x: CENTRE.x + world.radius }} colour={INK} />
      <Circle {...CENTRE} radius={5} fill={INK} />
      <Label
        text={`radius ${world.radius.toFixed(1)}`}
        x={CENTRE.x}
        y={Math.max(60, CENTRE.y - world.radius - 30)}
        size={38}
        outline={PAPER}
      />
      <Card x={14} y={112} width={206} height={88}>
        <Label text={`Stage ${stage} of 4`} x={103} y={28} size={30} />
        <Label text={`−${rounded(loss)} px a tick`} x={103} y={63} size={24} />
      </Card>
      <Card x={596} y={112} width={190} height={320}>
        <Label text={`Last ${params.colorWindow} ticks`} x={95} y={26} size={24} />
        <Bar x={52} name="gain" value={gain} full={full} colour={TRENDS.growing.colour} />
        <Bar x={138} name="loss" value={lost} full={full} colour={TRENDS.shrinking.colour} />
      </Card>
    </>
  )
}

interface BarProps {
  x: number
  name: string
  value: number
  full: number
  colour: string
}

function Bar({ x, name, value, full, colour }: BarProps): ReactNode {
  const height = (value / full) * TALLEST_BAR
  const ground = 274
  return (
    <>
      <Rect x={x - 28} y={ground - height} width={56} height={height} fill={colour} stroke={INK} />
      <Label text={String(Number(value.toPrecision(3)))} x={x} y={ground - height - 18} size={28} />
      <Label text={name} x={x} y={ground + 22} size={28} />
    </>
  )
}
