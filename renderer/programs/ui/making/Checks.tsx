import { Plus } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type FormEvent, type ReactNode } from 'react'
import { numberField } from '../../../domain/engine/fields'
import { Checkbox, Problem, Select } from '../../../ui/controls'
import { registerPendingEdit } from '../../../ui/typing'
import { MAX_POINTS, scenarioOf, type CheckSpec } from '../../assignments/custom/file'
import { freshId } from '../../assignments/custom/ids'
import type { Proposal } from '../../assignments/custom/proposals'
import { sentenceFor } from '../../assignments/custom/sentences'
import { NumberBox } from './NumberBox'
import type { DraftProps, UnmetChecks } from './useAssignment'

const POINTS = numberField({
  label: 'Points',
  help: 'What the check is worth.',
  origin: 'ours',
  initial: 1,
  min: 0,
  max: MAX_POINTS,
  step: 0.5,
})

interface ChecksProps extends DraftProps {
  proposals: readonly Proposal[]
  unmet: UnmetChecks | undefined
}

export function Checks({ draft, edit, proposals, unmet }: ChecksProps): ReactNode {
  const replace = (old: Proposal, fresh: Proposal): void =>
    edit({ ...draft, proposals: draft.proposals.map((one) => (one === old ? fresh : one)) })
  return (
    <ul className="proposals plain-list">
      {proposals.map((proposal) => {
        const { check, isKept } = proposal
        const sentence = sentenceFor(check, scenarioOf(draft, check))
        const fault = isKept ? unmet?.find((one) => one.check === check.id) : undefined
        const how =
          fault?.verdict === 'fail'
            ? 'Your solution fails this.'
            : 'This cannot be judged for your solution.'
        return (
          <li key={check.id} data-kept={isKept}>
            <Checkbox
              label={check.kind === 'manual' ? `By eye: ${sentence}` : sentence}
              value={isKept}
              onChange={(kept) => replace(proposal, { ...proposal, isKept: kept })}
            />
            {isKept && (
              <NumberBox
                field={POINTS}
                label={`Points for: ${sentence}`}
                unit={check.points === 1 ? 'point' : 'points'}
                value={check.points}
                onChange={(points) =>
                  replace(proposal, { ...proposal, check: { ...check, points } })
                }
              />
            )}
            <Problem text={fault && `${how} ${fault.message}`} />
          </li>
        )
      })}
    </ul>
  )
}

const ADDED = {
  says: 'It shows or prints',
  never: 'It never shows or prints',
  manual: 'Judge by eye',
  defines: 'It defines',
}

/** With a `scenario`, it adds a check on that play's words, and otherwise one that needs no play. */
export function AddCheck({ draft, edit, scenario }: DraftProps & { scenario?: string }): ReactNode {
  const kinds = scenario ? (['says', 'never'] as const) : (['manual', 'defines'] as const)
  const [kind, setKind] = useState<keyof typeof ADDED>(kinds[0])
  const [typed, setTyped] = useState('')

  function add(): void {
    const text = typed.trim()
    if (!text) return
    const ids = draft.proposals.map(({ check }) => check.id)
    const common = { id: freshId(scenario ? `${kind} ${text}` : text, ids), points: 1 }
    const checks: Record<typeof kind, CheckSpec> = {
      says: { ...common, kind: 'says', text, scenario },
      never: { ...common, kind: 'says', text, scenario, not: true },
      manual: { ...common, kind: 'manual', label: text },
      defines: { ...common, kind: 'defines', name: text },
    }
    edit({ ...draft, proposals: [...draft.proposals, { check: checks[kind], isKept: true }] })
    setTyped('')
  }

  // What was typed and not added yet is added before saving.
  const addLatest = useEffectEvent(add)
  const isTyping = typed.trim() !== ''
  useEffect(() => {
    const commit = (): boolean => (addLatest(), true)
    return isTyping ? registerPendingEdit({ commit, refocus() {} }) : undefined
  }, [isTyping])

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    add()
  }

  return (
    <form className="row add-check" onSubmit={onSubmit}>
      <Select
        aria-label="Kind of check"
        options={kinds.map((one) => [one, ADDED[one]] as const)}
        value={kind}
        onChange={setKind}
      />
      <input
        aria-label={ADDED[kind]}
        placeholder={
          { says: 'Game over', never: 'Game over', manual: 'Clear names', defines: 'A name' }[kind]
        }
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button>
        <Plus /> Add
      </button>
    </form>
  )
}
