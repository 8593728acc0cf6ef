import type { ReactNode } from 'react'
import dayUrl from '../../../../assets/scenery/house-day.svg'
import nightUrl from '../../../../assets/scenery/house-night.svg'
import ladderUrl from '../../../../assets/scenery/ladder.svg'
import { loadImage, Scenery } from '../../../stage/Scenery'
import { ladder, type House as HouseModel } from '../house'

const [byDay, byNight, ladderImage] = await Promise.all([
  loadImage(dayUrl),
  loadImage(nightUrl),
  loadImage(ladderUrl),
])

export function House({ house, night }: { house: HouseModel; night: boolean }): ReactNode {
  return (
    <>
      <Scenery image={night ? byNight : byDay} {...house} />
      <Scenery image={ladderImage} {...ladder(house)} />
    </>
  )
}
