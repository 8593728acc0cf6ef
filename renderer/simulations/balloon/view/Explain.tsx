import type { ReactNode } from 'react'
import { Caption, Stroke, type ExplainProps } from '../../../stage/explain'
import { Circle, Rect } from '../../../stage/konva'
import { INK, Label } from '../../../stage/lettering'
import { lossAfter, type BalloonWorld } from '../model'
import { SCENE, type BalloonParams } from '../params'
import { TRENDS } from './Balloon'

export const EXPLAIN_HEIGHT = 112
const CENTRE = { x: 400, y: 300 }
const BAR = { x: 400, longest: 300 }

const rounded = (value: number): number => Number(value.toFixed(3))

/** The radius, the stage, and the two sums whose comparison gave the colour on the last tick. */
export function Explain({ world, params }: ExplainProps<BalloonParams, BalloonWorld>): ReactNode {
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
  const left = { x: 16, align: 'left' } as const
  return (
    <>
      {world.phase !== 'over' && (
        <>
          <Stroke from={CENTRE} to={{ ...CENTRE, x: CENTRE.x + world.radius }} colour={INK} />
          <Circle {...CENTRE} radius={5} fill={INK} />
        </>
      )}
      <Caption scene={SCENE} height={EXPLAIN_HEIGHT}>
        <Label text={`radius ${world.radius.toFixed(1)}`} y={26} size={34} {...left} />
        <Label text={`Stage ${stage} of 4`} y={61} size={26} {...left} />
        <Label text={`−${rounded(loss)} px a tick`} y={91} size={26} {...left} />
        <Label text={`Last ${params.colorWindow} ticks`} y={24} size={24} {...left} x={BAR.x} />
        <Bar y={57} name="gain" value={gain} full={full} colour={TRENDS.growing.colour} />
        <Bar y={90} name="loss" value={lost} full={full} colour={TRENDS.shrinking.colour} />
      </Caption>
    </>
  )
}

interface BarProps {
  y: number
  name: string
  value: number
  full: number
  colour: string
}

function Bar({ y, name, value, full, colour }: BarProps): ReactNode {
  const width = (value / full) * BAR.longest
  const amount = String(Number(value.toPrecision(3)))
  return (
    <>
      <Label text={name} x={BAR.x - 10} y={y} size={28} align="right" />
      <Rect x={BAR.x} y={y - 13} width={width} height={26} fill={colour} stroke={INK} />
      <Label text={amount} x={BAR.x + width + 10} y={y} size={28} align="left" />
    </>
  )
}
