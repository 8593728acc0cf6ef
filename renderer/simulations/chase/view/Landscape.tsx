import { memo, type ReactNode } from 'react'
import dayUrl from '../../../../assets/scenery/chase-day.svg'
import nightUrl from '../../../../assets/scenery/chase-night.svg'
import { Image } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { loadImage } from '../../../stage/Scenery'
import { CachedGroup } from '../../../stage/CachedGroup'
import { SCENE } from '../field'
import type { ChaseWorld } from '../world'
import { chase } from '..'
import { House } from './House'
import { Tree } from './Tree'

const [byDay, byNight] = await Promise.all([loadImage(dayUrl), loadImage(nightUrl)])

type LandscapeProps = Pick<ChaseWorld, 'house' | 'trees'> & { night: boolean; author: string }

/** Everything that stands still. */
export const Landscape = memo(function Landscape({
  house,
  trees,
  night,
  author,
}: LandscapeProps): ReactNode {
  const lettering = { x: 14, align: 'left', colour: night ? PAPER : INK } as const
  return (
    <CachedGroup {...SCENE}>
      <Image image={night ? byNight : byDay} />
      <House house={house} night={night} />
      {trees.map((tree, index) => (
        <Tree key={index} tree={tree} night={night} />
      ))}
      <Label text={chase.title} y={19} size={22} {...lettering} />
      <Label text={author && `by ${author}`} y={39} size={13} {...lettering} />
    </CachedGroup>
  )
})
