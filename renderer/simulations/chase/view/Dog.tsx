import type { ReactNode } from 'react'
import { Sprite } from '../../../stage/pictures/Sprite'
import { Shadow } from '../../../stage/Shadow'
import { DOG, type Dog as DogModel } from '../dog'

const MS_PER_PIXEL = 14

/** Animated by its change in x: its legs move as fast as it does. */
export function Dog({ dog: { x, y }, towardX }: { dog: DogModel; towardX: number }): ReactNode {
  const turned = towardX < x
  const along = turned ? 1000 - x : 1000 + x
  return (
    <>
      <Shadow x={x} y={y + DOG.height / 2 - 2} width={42} />
      <Sprite slot="dog" x={x} y={y} box={DOG} at={along * MS_PER_PIXEL} turned={turned} />
    </>
  )
}
