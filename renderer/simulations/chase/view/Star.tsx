import type { ReactNode } from 'react'
import { Circle, Group, Path } from '../../../stage/konva'
import { INK } from '../../../stage/lettering'
import { STAR_SIZE, STAR_Y, type Star as StarModel } from '../star'

const RADIUS = STAR_SIZE / 2
const SUN = { fill: 'rgb(255, 255, 0)', glow: '#ffff0040', face: 'M-5-4v2M5-4v2M-5 4Q0 9 5 4' }
const MOON = {
  fill: 'rgb(200, 180, 180)',
  glow: '#ffffff22',
  face: 'M-8-3q3 3 5 0M3-3q3 3 5 0M-2 6h4',
}

export function Star({ star }: { star: StarModel }): ReactNode {
  const { fill, glow, face } = star.night ? MOON : SUN
  return (
    <Group x={star.x + RADIUS} y={STAR_Y + RADIUS}>
      <Circle radius={RADIUS + 7} fill={glow} />
      <Circle radius={RADIUS - 1} fill={fill} stroke={INK} />
      <Path data={face} stroke={INK} lineCap="round" />
    </Group>
  )
}
