import type { ReactNode } from 'react'
import sceneryUrl from '../../../../assets/scenery/balloon.svg'
import type { Addon } from '../../../stage/addon'
import { explainAddon } from '../../../stage/explain'
import { Group, Line, Rect } from '../../../stage/konva'
import { INK, Label, PAPER, Sign } from '../../../stage/lettering'
import { Backdrop, loadImage } from '../../../stage/Scenery'
import type { ViewProps } from '../../../stage/view'
import { useStore } from '../../../ui/store'
import type { BalloonWorld } from '../model'
import type { BalloonParams } from '../params'
import { balloon } from '..'
import { Balloon, TRENDS } from './Balloon'
import { bestSeconds, BestTime } from './BestTime'
import { Explain, EXPLAIN_HEIGHT } from './Explain'

const scenery = await loadImage(sceneryUrl)

export default function BalloonView({
  world,
  params,
  children,
}: ViewProps<BalloonParams, BalloonWorld>): ReactNode {
  const best = useStore(bestSeconds)
  const bestText = best > 0 ? `Best for these settings: ${best.toFixed(2)} s. ` : ''
  const { colour, arrow } = TRENDS[world.trend]
  return (
    <>
      <Backdrop image={scenery} />
      {world.phase !== 'over' && <Balloon radius={world.radius} trend={world.trend} />}
      {children}
      <Group name="sign" x={14} y={14}>
        <Rect
          width={150}
          height={world.phase === 'running' ? 84 : 52}
          cornerRadius={16}
          fill={PAPER}
          stroke={INK}
          strokeWidth={2.5}
        />
        <Label
          text={`${(world.ticks / params.rate).toFixed(1)} s`}
          x={122}
          y={28}
          size={32}
          align="right"
        />
        <Group y={63} visible={world.phase === 'running'}>
          <Line x={28} points={arrow} closed fill={colour} stroke={INK} lineJoin="round" />
          <Label text={world.trend} x={48} y={0} size={19} align="left" />
        </Group>
      </Group>
      {world.phase === 'waiting' && (
        <Sign
          x={400}
          y={500}
          width={400}
          title="Keep the balloon alive!"
          hint="Click to start. Each click after that blows it up."
        />
      )}
      {world.phase === 'over' && (
        <Sign
          x={400}
          y={300}
          width={480}
          title={balloon.announce(world, params)}
          hint={`${bestText}Click to play again.`}
        />
      )}
    </>
  )
}

export const addons: Addon[] = [
  explainAddon(Explain, { sceneBelow: EXPLAIN_HEIGHT }),
  { id: 'best-time', Overlay: BestTime },
]
