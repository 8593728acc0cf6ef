import type { ReactNode } from 'react'
import { Group, Path } from '../../../stage/konva'
import { PEN } from '../../../stage/lettering'
import { Shadow } from '../../../stage/Shadow'
import type { Tree as TreeModel } from '../tree'

// Drawn for a tree 100 high, around its centre.
const TRUNK = 'M-6 10Q-5 38-12 49H12Q5 38 6 10Z'
const CROWN =
  'M-22 16C-42 18-45-8-31-14C-38-32-21-43-11-37C-5-53 17-51 19-36C35-38 40-21 32-13C46-4 39 18 23 15C16 27-14 27-22 16Z'
const LEAVES = 'M-22-16q5 6 11 1M4-27q5 6 11 1M6 1q6 7 13 1M-18 4q4 5 9 1'

export function Tree({ tree, night }: { tree: TreeModel; night: boolean }): ReactNode {
  const scale = tree.height / 100
  const leaves = (lightness: number): string =>
    `hsl(${tree.hue} ${night ? 32 : 58}% ${lightness - (night ? 17 : 0)}%)`
  const pen = { ...PEN, strokeWidth: PEN.strokeWidth / scale }
  return (
    <Group x={tree.x} y={tree.y} scaleX={scale} scaleY={scale}>
      <Shadow x={0} y={48} width={56} />
      <Path data={TRUNK} fill={night ? '#684a48' : '#9c6644'} {...pen} />
      <Path data={CROWN} fill={leaves(52)} {...pen} />
      <Path data={LEAVES} {...pen} stroke={leaves(38)} />
    </Group>
  )
}
