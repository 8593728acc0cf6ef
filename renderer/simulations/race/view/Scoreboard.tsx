import type { ReactNode } from 'react'
import { counted } from '../../../domain/words'
import { Group, Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import type { RaceWorld } from '../model'
import { laneColour } from '../track'
import { Dice } from './Dice'

/** Six of these end before the result's sign begins. */
const COLUMN = 46

/** Each horse's die, and the tally. */
export function Scoreboard({ horses, tally }: Pick<RaceWorld, 'horses' | 'tally'>): ReactNode {
  const width = horses.length * COLUMN + 8
  const middleOf = (column: number): number => 4 + (column + 0.5) * COLUMN
  return (
    <Group name="sign" x={7} y={7}>
      <Rect width={width} height={68} cornerRadius={12} fill={PAPER} stroke={INK} />
      {horses.map(({ dice, rolled }, lane) => (
        <Group key={lane} x={middleOf(lane)}>
          <Label
            text={`${lane + 1} · d${dice.sides}`}
            x={0}
            y={11}
            size={dice.sides < 100 ? 12 : 10.5}
          />
          <Dice dice={dice} face={rolled} x={0} y={34} colour={laneColour(lane)} />
          <Label text={counted(tally.wins[lane] ?? 0, 'win')} x={0} y={58} size={12} />
        </Group>
      ))}
      {tally.ties > 0 && (
        <Group x={width + 4} y={46}>
          <Rect width={54} height={22} cornerRadius={11} fill={PAPER} stroke={INK} />
          <Label text={counted(tally.ties, 'tie')} x={27} y={12} size={12} />
        </Group>
      )}
    </Group>
  )
}
