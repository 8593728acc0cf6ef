import { useState, type ReactNode } from 'react'
import { RULE_FIELDS, ruleInWords, type ExclusionRule } from '../../core/exclusion'
import { call } from '../../../host/requests'
import { Checkbox } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { CollapsibleCard, Setting } from '../setup/Setting'

interface ExclusionsProps {
  study: string
  stored: ExclusionRule
  onChange: () => void
}

export function Exclusions({ study, stored, onChange }: ExclusionsProps): ReactNode {
  // A change shows at once, until the stored rule has been read back.
  const [edit, setEdit] = useState<{ over: ExclusionRule; rule: ExclusionRule }>()
  const rule = edit?.over === stored ? edit.rule : stored

  function change(part: Partial<ExclusionRule>): void {
    const changed = { ...rule, ...part }
    setEdit({ over: stored, rule: changed })
    attempt(() => call('study:keepRule', { study, rule: changed }))
    onChange()
  }

  return (
    <CollapsibleCard title="Exclusions" summary={ruleInWords(rule) || 'none'}>
      <p className="hint">
        Decide on these before you look at the comparison. An excluded trial keeps its row in the
        exports, with its <code>excluded_reason</code>.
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
    </CollapsibleCard>
  )
}
