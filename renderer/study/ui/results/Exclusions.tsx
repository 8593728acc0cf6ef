import { useState, type ReactNode } from 'react'
import {
  RULE_FIELDS,
  type ExcludedEquipment,
  type ExclusionRule,
  type StudyExclusions,
} from '../../core/exclusion'
import { labelOf, levelInWords } from '../../core/factors'
import { exclusionsInWords } from '../../core/warnings'
import { call } from '../../../host/requests'
import { Checkbox } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { CollapsibleCard, Setting } from '../setup/Setting'

interface ExclusionsProps {
  study: string
  stored: StudyExclusions
  equipment: ExcludedEquipment
  onChange: () => void
}

export function Exclusions({ study, stored, equipment, onChange }: ExclusionsProps): ReactNode {
  // A change shows at once, until the stored rule has been read back.
  const [edit, setEdit] = useState<{ over: StudyExclusions; shown: StudyExclusions }>()
  const shown = edit?.over === stored ? edit.shown : stored
  const { rule } = shown
  const keyOf = ({ column, level }: ExcludedEquipment[number]): string => `${column} ${level}`
  const offered = new Map([...equipment, ...shown.equipment].map((one) => [keyOf(one), one]))

  function changeEquipment(one: ExcludedEquipment[number], isExcluded: boolean): void {
    const others = shown.equipment.filter((other) => keyOf(other) !== keyOf(one))
    const excluded = isExcluded ? [...others, one] : others
    setEdit({ over: stored, shown: { ...shown, equipment: excluded } })
    attempt(() => call('study:excludeEquipment', { study, excluded }))
    onChange()
  }

  function change(part: Partial<ExclusionRule>): void {
    const changed = { ...rule, ...part }
    setEdit({ over: stored, shown: { ...shown, rule: changed } })
    attempt(() => call('study:keepRule', { study, rule: changed }))
    onChange()
  }

  return (
    <CollapsibleCard title="Exclusions" summary={exclusionsInWords(shown) || 'none'}>
      <p className="hint">
        Decide on these before you look at the comparison. An excluded trial keeps its row in the
        exports, with its <code>excluded_reason</code>. To exclude one person, use the button in
        their row under Participants.
      </p>
      <div className="columns">
        <Setting
          field={RULE_FIELDS.shortestMs}
          value={rule.shortestMs}
          onChange={(shortestMs) => change({ shortestMs })}
        />
        <Setting
          field={RULE_FIELDS.largestPx}
          value={rule.largestPx}
          onChange={(largestPx) => change({ largestPx })}
        />
      </div>
      <Checkbox
        label="Leave out incomplete sessions"
        value={rule.completeOnly}
        onChange={(completeOnly) => change({ completeOnly })}
      />
      {[...offered].map(([key, one]) => (
        <Checkbox
          key={key}
          label={`Leave out ${labelOf(one.column).toLowerCase()}: ${levelInWords(one.column, one.level)}`}
          value={shown.equipment.some((other) => keyOf(other) === key)}
          onChange={(isExcluded) => changeEquipment(one, isExcluded)}
        />
      ))}
    </CollapsibleCard>
  )
}
