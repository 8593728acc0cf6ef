import { Percent } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import { counted } from '../../../domain/words'
import type { Addon } from '../../../stage/addon'
import { explainAddon } from '../../../stage/explain'
import { Sign } from '../../../stage/lettering'
import type { ViewProps } from '../../../stage/view'
import type { RaceWorld } from '../model'
import type { RaceParams } from '../params'
import { finishX, sceneX } from '../track'
import { race } from '..'
import { Explain } from './Explain'
import { Horse } from './Horse'
import { Scoreboard } from './Scoreboard'
import { Track } from './Track'

/** In the sky, beside the widest scoreboard. The horses and their sums may be anywhere on the track. */
const RESULT_SIGN = { x: 524, y: 42, width: 336 }

export default function RaceView({
  world,
  params,
  children,
}: ViewProps<RaceParams, RaceWorld>): ReactNode {
  const lanes = world.horses.length
  const ms = (world.ticks * 1000) / race.ticksPerSecond(params)
  const positions = world.horses.map(({ x }) => sceneX(x, params))
  return (
    <>
      <Track
        lanes={lanes}
        distance={params.distance}
        lineX={sceneX(finishX(params.distance), params)}
      />
      {positions.map((x, lane) => (
        <Horse key={lane} {...{ x, lane, lanes, ms }} />
      ))}
      {children}
      <Scoreboard horses={world.horses} tally={world.tally} />
      {world.phase === 'waiting' && (
        <Sign x={350} y={232} width={280} title="Ready, steady…" hint="Click to start the race" />
      )}
      {world.phase === 'finished' && (
        <Sign
          {...RESULT_SIGN}
          title={race.announce(world, params)}
          hint={`After ${counted(world.ticks, 'roll')}. Click to go on.`}
        />
      )}
    </>
  )
}

export const addons: Addon[] = [
  explainAddon(Explain, { dock: { height: 56, Dock: lazy(() => import('./RollBar')) } }),
  {
    id: 'odds',
    button: { label: 'Odds', Icon: Percent },
    dock: { height: 68, Dock: lazy(() => import('./OddsBar')) },
  },
]
