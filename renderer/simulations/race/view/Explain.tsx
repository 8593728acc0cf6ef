import { Fragment, type ReactNode } from 'react'
import { Stroke, type ExplainProps } from '../../../stage/explain'
import { Circle } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import type { RaceWorld } from '../model'
import type { RaceParams } from '../params'
import { finishX, laneColour, laneY, SCENE, sceneX, TRACK_HEIGHT, TRACK_TOP } from '../track'
import { horseBox } from './horse-box'

/** From a horse's centre to clear of its picture. */
const BESIDE = 58

/** Each horse's centre, and the step that its last roll made. */
export function Explain({ world, params }: ExplainProps<RaceParams, RaceWorld>): ReactNode {
  const lanes = world.horses.length
  const reach = TRACK_HEIGHT / lanes / 2 - 4
  const line = finishX(params.distance)
  const lineX = sceneX(line, params)
  const isLineLeft = lineX < SCENE.width / 2
  // A sum stays in the top of its lane, above the head of the next lane's rider.
  const next = horseBox(0, 1, lanes)
  const clear = next.y - next.height / 2 - TRACK_TOP
  return (
    <>
      <Label
        text={`crossed if x ≥ ${line}`}
        x={lineX + (isLineLeft ? 34 : -7)}
        y={TRACK_TOP - 29}
        size={20}
        align={isLineLeft ? 'left' : 'right'}
        outline={PAPER}
      />
      {world.horses.map(({ x, rolled }, lane) => {
        const [before, now, y] = [sceneX(x - rolled, params), sceneX(x, params), laneY(lane, lanes)]
        const isLeft = now < SCENE.width / 2
        return (
          <Fragment key={lane}>
            <Stroke
              from={{ x: now, y: y - reach }}
              to={{ x: now, y: y + reach }}
              colour={INK}
              width={2}
            />
            {rolled > 0 && (
              <Stroke
                from={{ x: before, y }}
                to={{ x: now, y }}
                colour={laneColour(lane)}
                width={6}
                isArrow={now - before > 20}
              />
            )}
            <Circle x={now} y={y} radius={4} fill={INK} stroke={PAPER} />
            <Label
              text={rolled > 0 ? `x = ${x - rolled} + ${rolled} = ${x}` : `x = ${x}`}
              x={now + (isLeft ? BESIDE : -BESIDE)}
              y={y - TRACK_HEIGHT / lanes / 2 + Math.min(26, clear / 2)}
              size={Math.min(32, clear)}
              align={isLeft ? 'left' : 'right'}
              outline={PAPER}
            />
          </Fragment>
        )
      })}
    </>
  )
}
