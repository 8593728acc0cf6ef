import type { ReactNode } from 'react'
import bombUrl from '../../../../assets/scenery/bomb.svg'
import { loadImage, Scenery } from '../../../stage/Scenery'
import type { Bomb as BombModel } from '../bomb'

const image = await loadImage(bombUrl)

export function Bomb({ bomb: { x, y } }: { bomb: BombModel }): ReactNode {
  return <Scenery image={image} x={x} y={y} />
}
