import type { ReactNode } from 'react'
import type { Point } from '../../../domain/geometry'
import { Circle, Group, Line, Rect } from '../../../stage/konva'
import { INK, Label } from '../../../stage/lettering'
import type { Dice as DiceModel } from '../dice'

/** For each face, its pips on a grid of three by three, counted row by row. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568']

interface DiceProps extends Point {
  dice: DiceModel
  face: number
  colour: string
}

/** A cube with pips if it has six sides, and a gem with a number otherwise. */
export function Dice({ dice, face, x, y, colour }: DiceProps): ReactNode {
  const body = { fill: 'white', stroke: colour, strokeWidth: 2.5 }
  const pips = dice.sides === 6 ? PIPS[face] : undefined
  return (
    <Group x={x} y={y}>
      {dice.sides === 6 ? (
        <Rect x={-12} y={-12} width={24} height={24} cornerRadius={6} {...body} />
      ) : (
        <Line
          points={[0, -15, 13, -7, 13, 7, 0, 15, -13, 7, -13, -7]}
          closed
          lineJoin="round"
          {...body}
        />
      )}
      {pips ? (
        Array.from(pips, Number).map((at) => (
          <Circle
            key={at}
            x={((at % 3) - 1) * 6}
            y={(Math.floor(at / 3) - 1) * 6}
            radius={2.2}
            fill={INK}
          />
        ))
      ) : (
        <Label text={String(face || '?')} x={0} y={1} size={14} />
      )}
    </Group>
  )
}
