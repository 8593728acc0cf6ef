import type { ReactNode } from 'react'
import { Checkbox } from '../../../ui/controls'
import { blockingOf, hasSeveralTimes } from '../../core/plan'
import { BLOCK_ORDERS, FEEDBACK } from '../../core/study'
import { CollapsibleCard, SelectSetting, StudySetting } from './Setting'
import type { StudyEditor } from './useStudy'

/** The settings that a first study can leave as they are. */
export function MoreSettings({ editor }: { editor: StudyEditor }): ReactNode {
  const { study, change } = editor
  const blocking = blockingOf(study)
  const hasFeedback = [study, ...study.groups].some(
    ({ feedback }) => feedback && feedback !== 'never',
  )
  return (
    <CollapsibleCard
      title="More settings"
      summary="practice, delay, breaks, feedback, angles, order"
    >
      <StudySetting editor={editor} name="practiceTrials" />
      <StudySetting editor={editor} name="blankMs" />
      <StudySetting editor={editor} name="delayMs" />
      {blocking !== 'list' && hasSeveralTimes(study) && (
        <Checkbox
          label="Give each time a block of its own"
          value={study.blocked}
          onChange={(blocked) => change('Blocks', { blocked })}
        />
      )}
      {blocking === 'count' ? (
        <StudySetting editor={editor} name="breakEvery" />
      ) : (
        <SelectSetting
          label="Block order"
          options={BLOCK_ORDERS}
          value={study.blockOrder}
          onChange={(blockOrder) => change('Block order', { blockOrder })}
        />
      )}
      <SelectSetting
        label="Feedback"
        options={FEEDBACK}
        value={study.feedback}
        onChange={(feedback) => change('Feedback', { feedback })}
      />
      {hasFeedback && <StudySetting editor={editor} name="feedbackMs" />}
      {!study.list && <StudySetting editor={editor} name="angles" />}
      <StudySetting editor={editor} name="seed" />
      <Checkbox
        label="Shuffle the order"
        value={study.shuffle}
        onChange={(shuffle) => change('Shuffle', { shuffle })}
      />
    </CollapsibleCard>
  )
}
