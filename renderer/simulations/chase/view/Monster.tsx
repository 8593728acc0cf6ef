import type { ReactNode } from 'react'
import { INK, Label } from '../../../stage/lettering'
import { Sprite } from '../../../stage/pictures/Sprite'
import { Shadow } from '../../../stage/Shadow'
import { MONSTER, type Monster as MonsterModel } from '../monster'

interface MonsterProps {
  monster: MonsterModel
  towardX: number
  awake: boolean
  ms: number
}

export function Monster({ monster: { x, y }, towardX, awake, ms }: MonsterProps): ReactNode {
  const snore = ['z', 'z Z', 'z Z z'][Math.floor(ms / 600) % 3] ?? ''
  return (
    <>
      <Shadow x={x} y={y + MONSTER.height / 2 - 3} width={60} />
      <Sprite
        slot="monster"
        x={x}
        y={y}
        box={MONSTER}
        at={awake ? ms : 0}
        turned={!awake || towardX < x}
      />
      {!awake && <Label text={snore} x={x - 8} y={y - 52} size={17} align="left" colour={INK} />}
    </>
  )
}
