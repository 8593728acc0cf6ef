import { memo, type ReactNode } from 'react'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { CachedGroup } from '../../../stage/CachedGroup'
import { BUTTONS } from '../button'
import { SCENE } from '../field'
import { Button } from './Button'

/** The buttons, the score and the latest message. */
export const Dashboard = memo(function Dashboard({
  score,
  message,
}: {
  score: number
  message: string
}): ReactNode {
  const lettering = { x: 786, align: 'right', colour: PAPER, outline: INK } as const
  return (
    <CachedGroup y={536} width={SCENE.width} height={64}>
      {BUTTONS.map((button) => (
        <Button key={button.key} button={button} />
      ))}
      <Label text={`Score ${score}`.replace('-', '−')} y={554} size={26} {...lettering} />
      <Label text={message} y={581} size={17} {...lettering} />
    </CachedGroup>
  )
})
