import { Fragment, type ReactNode } from 'react'
import { Stroke, type ExplainProps } from '../../../stage/explain'
import { Circle } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import type { RaceWorld } from '../model'
import type { RaceParams } from '../params'
import { finishX, laneColour, laneY, SCENE, sceneX, TRACK_HEIGHT, TRACK_TOP } from '../track'

/** From a horse's centre to clear of its picture. */
const BESIDE = 58

/** Each horse's centre, and the step that its last roll made. */
export function Explain({ world, params }: ExplainProps<RaceParams, RaceWorld>): ReactNode {
  const lanes = world.horses.length
  const reach = TRACK_HEIGHT / lanes / 2 - 4
  const line = finishX(params.distance)
  return (
    <>
      <Label
        text={`crossed if x ≥ ${line}`}
        x={sceneX(line, params) - 7}
        y={TRACK_TOP - 44}
        size={24}
        align="right"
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
              y={y - Math.max(0, reach - 22)}
              size={Math.min(32, 2 * reach)}
              align={isLeft ? 'left' : 'right'}
              outline={PAPER}
            />
          </Fragment>
        )
      })}
    </>
  )
}
