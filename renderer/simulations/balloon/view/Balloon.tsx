import type { ReactNode } from 'react'
import { Circle, Ellipse, Group, Line, Path } from '../../../stage/konva'
import { INK, PEN } from '../../../stage/lettering'
import type { Trend } from '../model'
import { SCENE } from '../params'

export const TRENDS: Readonly<Record<Trend, { colour: string; mouth: string; arrow: number[] }>> = {
  growing: { colour: '#3d8bef', mouth: 'M-14 12Q0 30 14 12', arrow: [-10, 7, 0, -9, 10, 7] },
  shrinking: { colour: '#e8433a', mouth: 'M-10 20Q0 12 10 20', arrow: [-10, -7, 0, 9, 10, -7] },
  steady: {
    colour: '#ffd632',
    mouth: 'M-11 17Q0 21 11 17',
    arrow: [-10, -4, 10, -4, 10, 4, -10, 4],
  },
}

/** A true circle of the model's radius. Its face is drawn for a radius of 50, and scales. */
export function Balloon({ radius, trend }: { radius: number; trend: Trend }): ReactNode {
  const { colour, mouth } = TRENDS[trend]
  return (
    <Group x={SCENE.width / 2} y={SCENE.height / 2}>
      <Group y={radius}>
        <Line points={[0, 8, -9, 40, 9, 75, -5, 112]} tension={0.5} {...PEN} strokeWidth={2} />
        <Line points={[0, -2, 7, 10, -7, 10]} closed fill={colour} {...PEN} />
      </Group>
      <Circle radius={radius} fill={colour} {...PEN} strokeWidth={3} />
      <Group scaleX={radius / 50} scaleY={radius / 50}>
        <Ellipse x={-25} y={-28} radiusX={11} radiusY={5.5} rotation={-42} fill="#ffffff90" />
        {[-15, 15].map((x) => (
          <Group key={x} x={x} y={-4}>
            <Ellipse radiusX={7} radiusY={8.5} fill="white" {...PEN} strokeWidth={1.8} />
            <Circle y={1.5} radius={3.8} fill={INK} />
            <Circle x={1.3} radius={1.2} fill="white" />
          </Group>
        ))}
        <Path data={mouth} {...PEN} />
      </Group>
    </Group>
  )
}
