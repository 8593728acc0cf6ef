import { useEffect, useRef, useState, type ReactNode } from 'react'
import { Problem } from '../../../ui/controls'
import { registerPendingEdit } from '../../../ui/typing'
import { parsePoints, type ItemScore } from '../../core/marking/marks'

interface PointsFieldProps {
  item: ItemScore
  /** Without points, the verdict counts again. */
  onChange: (points: number | undefined) => void
}

/** Points count as they are typed. While the text is no valid amount, those from before it count. */
export function PointsField({ item, onChange }: PointsFieldProps): ReactNode {
  const { id, label, points: most, given, automatic, earned } = item
  const input = useRef<HTMLInputElement>(null)
  const [draft, setDraft] = useState<{ text: string; before?: number }>()
  const isValid = (text: string): boolean =>
    text.trim() === '' || parsePoints(text, most) !== undefined
  const isRefused = draft !== undefined && !isValid(draft.text)
  useEffect(
    () =>
      isRefused
        ? registerPendingEdit({ commit: () => false, refocus: () => input.current?.select() })
        : undefined,
    [isRefused],
  )

  function onType(text: string): void {
    const before = draft ? draft.before : given
    setDraft({ text, before })
    onChange(isValid(text) ? parsePoints(text, most) : before)
  }

  return (
    <>
      <label className="points">
        <input
          ref={input}
          name={`points ${id}`}
          inputMode="decimal"
          aria-label={`Points for ${id}`}
          aria-description={label}
          aria-invalid={isRefused}
          data-waiting={earned === undefined}
          placeholder={String(automatic ?? '?')}
          value={draft?.text ?? given ?? ''}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onType(target.value)}
          onBlur={() => !isRefused && setDraft(undefined)}
          onKeyDown={({ key }) => {
            if (key !== 'Escape' || !draft) return
            onChange(draft.before)
            setDraft(undefined)
          }}
        />
        <span className="hint">/ {most}</span>
      </label>
      <Problem
        text={
          isRefused
            ? `Type a number from 0 to ${most}, or press Esc for the old points.`
            : undefined
        }
      />
    </>
  )
}
