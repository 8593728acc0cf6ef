import type { ReactNode } from 'react'
import type { Field } from '../../../domain/engine/fields'
import { Problem } from '../../../ui/controls'
import { useDraft } from '../../../ui/useDraft'

interface NumberBoxProps {
  field: Field<number>
  /** For a screen reader. */
  label: string
  unit: string
  value: number
  onChange: (value: number) => void
}

export function NumberBox({ field, label, unit, value, onChange }: NumberBoxProps): ReactNode {
  const { inputProps, problem } = useDraft(field.label, field, value, onChange)
  return (
    <>
      <span className="number-box">
        <input aria-label={label} inputMode="decimal" {...inputProps} /> {unit}
      </span>
      <Problem text={problem} />
    </>
  )
}
