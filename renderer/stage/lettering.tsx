import { memo, type ReactNode } from 'react'
import type { Point } from '../domain/geometry'
import { Group, Rect, Text } from './konva'

export const INK = '#3b2a4a'
export const PAPER = '#fff9ef'
/** The outline of a drawn figure. */
export const PEN = { stroke: INK, strokeWidth: 2.5, lineCap: 'round', lineJoin: 'round' } as const
const FONT = 'Fredoka Variable, system-ui, sans-serif'

interface LabelProps {
  text: string
  /** Where the text's middle, or its aligned end, lies. */
  x: number
  y: number
  size: number
  align?: 'left' | 'center' | 'right'
  colour?: string
  outline?: string
}

const LINE_WIDTH = 1400
const ANCHORS = { left: 0, center: LINE_WIDTH / 2, right: LINE_WIDTH }

/** One line of text. An outline keeps it legible on any background. */
export const Label = memo(function Label(props: LabelProps): ReactNode {
  const { text, x, y, size, align = 'center', colour = INK, outline } = props
  return (
    <Text
      text={text}
      x={x - ANCHORS[align]}
      y={y - size / 2}
      width={LINE_WIDTH}
      wrap="none"
      align={align}
      fontSize={size}
      fontFamily={FONT}
      fontStyle="550"
      fill={colour}
      stroke={outline}
      strokeWidth={Math.max(3, size / 5)}
      lineJoin="round"
      fillAfterStrokeEnabled
      perfectDrawEnabled={false}
    />
  )
})

interface SignProps extends Point {
  width: number
  title: string
  hint: string
}

/** A card, by its centre, that says what happened and what to do next. */
export const Sign = memo(function Sign({ x, y, width, title, hint }: SignProps): ReactNode {
  const card = { x: -width / 2, width, height: 76, cornerRadius: 18 }
  return (
    <Group name="sign" x={x} y={y}>
      <Rect {...card} y={-33} fill="#3b2a4a40" />
      <Rect {...card} y={-38} fill={PAPER} stroke={INK} strokeWidth={3} />
      <Label text={title} x={0} y={-10} size={27} />
      <Label text={hint} x={0} y={19} size={16} colour="#6a5b78" />
    </Group>
  )
})
