import type { ReactNode } from 'react'
import { Sprite } from '../../../stage/pictures/Sprite'
import { BIRD, type Bird as BirdModel } from '../bird'

export function Bird({ bird, ms }: { bird: BirdModel; ms: number }): ReactNode {
  return <Sprite slot="bird" {...bird} box={BIRD} at={ms} />
}
