import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { textField } from '../../../domain/engine/fields'
import { blockingOf } from '../../core/plan'
import {
  BLOCK_ORDERS,
  FEEDBACK,
  MAX_GROUP_LENGTH,
  MAX_GROUPS,
  type StudyGroup,
} from '../../core/study'
import { SelectSetting, Setting } from './Setting'
import type { StudyEditor } from './useStudy'

const NAME = textField(MAX_GROUP_LENGTH, {
  label: 'Group name',
  help: '',
  origin: 'ours',
  initial: '',
})
const INHERITED = { '': 'As in the study' }

export function Groups({ editor }: { editor: StudyEditor }): ReactNode {
  const { study, change, replacements } = editor
  const { groups } = study

  /** A comparison needs two groups, so the first press adds two. */
  function add(): void {
    const free = 'ABCDEFGH'
      .split('')
      .filter((letter) => !groups.some(({ name }) => name.toUpperCase() === letter))
    const added = free
      .slice(0, groups.length === 0 ? 2 : 1)
      .map((name) => ({ name, feedback: null, blockOrder: null }))
    change('Add a group', { groups: [...groups, ...added] })
  }

  return (
    <>
      <p className="hint">
        Each participant is in one group, and Run suggests the smallest. Groups may differ in
        feedback or, where the study has blocks, in their order.
      </p>
      {groups.map((group, at) => {
        const edit = (settings: Partial<StudyGroup>): void =>
          change(`Group ${group.name}`, { groups: groups.with(at, { ...group, ...settings }) })
        return (
          <fieldset
            key={`${at} ${groups.length} ${replacements}`}
            className="stack"
            aria-label={`Group ${at + 1}`}
          >
            <Setting field={NAME} value={group.name} onChange={(name) => edit({ name })} />
            <SelectSetting
              label="Its feedback"
              options={{ ...INHERITED, ...FEEDBACK }}
              value={group.feedback ?? ''}
              onChange={(value) => edit({ feedback: value || null })}
            />
            {blockingOf(study) !== 'count' && (
              <SelectSetting
                label="Its block order"
                options={{ ...INHERITED, ...BLOCK_ORDERS }}
                value={group.blockOrder ?? ''}
                onChange={(value) => edit({ blockOrder: value || null })}
              />
            )}
            <button
              className="quiet danger"
              aria-label={`Remove group ${group.name}`}
              data-single-click
              onClick={() => change('Remove a group', { groups: groups.toSpliced(at, 1) })}
            >
              <Trash2 />
            </button>
          </fieldset>
        )
      })}
      <div className="row" data-single-click>
        <button disabled={groups.length >= MAX_GROUPS} onClick={add}>
          <Plus /> {groups.length === 0 ? 'Add two groups' : 'Add a group'}
        </button>
      </div>
    </>
  )
}
