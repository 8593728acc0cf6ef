import type { ReactNode } from 'react'
import { Group, Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import type { Button as ButtonModel } from '../button'

export function Button({
  button: { x, y, width, height, label },
}: {
  button: ButtonModel
}): ReactNode {
  const face = { x: -width / 2, width, height, cornerRadius: 11 }
  return (
    <Group x={x} y={y}>
      <Rect {...face} y={3 - height / 2} fill={INK} stroke={INK} />
      <Rect {...face} y={-height / 2} fill={PAPER} stroke={INK} />
      <Label text={label} x={0} y={1} size={17} />
    </Group>
  )
}
