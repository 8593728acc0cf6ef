import type { ReactNode } from 'react'
import { Sprite } from '../../../stage/pictures/Sprite'
import { Shadow } from '../../../stage/Shadow'
import { horseBox } from './horse-box'

interface HorseProps {
  /** In the scene. */
  x: number
  lane: number
  lanes: number
  ms: number
}

export function Horse({ x, lane, lanes, ms }: HorseProps): ReactNode {
  const { y, width, height } = horseBox(x, lane, lanes)
  return (
    <>
      <Shadow x={x} y={y + height / 2 - 2} width={width * 0.7} />
      <Sprite slot={`horse${lane + 1}`} x={x} y={y} box={{ width, height }} at={ms} />
    </>
  )
}
