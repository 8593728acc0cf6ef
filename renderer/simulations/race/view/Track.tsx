import { memo, type ReactNode } from 'react'
import sceneryUrl from '../../../../assets/scenery/race.svg'
import { Group, Image, Line, Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { loadImage } from '../../../stage/Scenery'
import { CachedGroup } from '../../../stage/CachedGroup'
import { START_X } from '../horse'
import { laneColour, laneY, SCENE, TRACK_HEIGHT, TRACK_TOP } from '../track'

const scenery = await loadImage(sceneryUrl)
const CHECK = 9

export const Track = memo(function Track({
  lanes,
  distance,
  lineX,
}: {
  lanes: number
  distance: number
  lineX: number
}): ReactNode {
  const height = TRACK_HEIGHT / lanes
  const badge = Math.min(34, height - 10)
  return (
    <CachedGroup {...SCENE}>
      <Image image={scenery} />
      {Array.from({ length: lanes }, (_, lane) => (
        <Group key={lane} y={laneY(lane, lanes)}>
          <Rect
            y={-height / 2}
            width={SCENE.width}
            height={height}
            fill={lane % 2 ? '#e6bd84' : '#eecb96'}
          />
          <Rect y={-height / 2 - 1} width={SCENE.width} height={2} fill={PAPER} />
          <Rect
            x={685 - badge / 2 - 4}
            y={-badge / 2}
            width={badge}
            height={badge}
            cornerRadius={badge}
            fill={laneColour(lane)}
            stroke={INK}
          />
          <Label
            text={String(lane + 1)}
            x={681}
            y={1}
            size={badge * 0.65}
            colour="white"
            outline={INK}
          />
        </Group>
      ))}
      <Rect y={TRACK_TOP + TRACK_HEIGHT - 1} width={SCENE.width} height={2} fill={PAPER} />
      <Line
        points={[START_X, TRACK_TOP, START_X, TRACK_TOP + TRACK_HEIGHT]}
        stroke={PAPER}
        strokeWidth={3}
      />
      <FinishLine x={lineX} />
      <Label
        text={`${distance} px`}
        x={lineX - 7}
        y={TRACK_TOP - 12}
        size={15}
        align="right"
        outline={PAPER}
      />
    </CachedGroup>
  )
})

/** The line itself is red. The checks lie just before it. */
function FinishLine({ x }: { x: number }): ReactNode {
  return (
    <Group x={x} y={TRACK_TOP}>
      <Rect x={-2 * CHECK} width={2 * CHECK} height={TRACK_HEIGHT} fill="white" />
      {Array.from({ length: TRACK_HEIGHT / CHECK }, (_, row) => (
        <Rect
          key={row}
          x={-CHECK * (1 + (row % 2))}
          y={row * CHECK}
          width={CHECK}
          height={CHECK}
          fill={INK}
        />
      ))}
      <Line points={[0, -34, 0, TRACK_HEIGHT]} stroke="#d6453d" strokeWidth={3} lineCap="round" />
      <Line
        points={[0, -36, 28, -27, 0, -18]}
        closed
        fill="#d6453d"
        stroke={INK}
        lineJoin="round"
      />
    </Group>
  )
}
