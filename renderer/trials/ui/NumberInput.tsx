import type { ReactNode } from 'react'
import type { Field } from '../../domain/engine/fields'
import { Problem } from '../../ui/controls'
import { useDraft } from '../../ui/useDraft'

interface NumberInputProps {
  field: Field<number>
  value: number
  onChange: (value: number) => void
}

/** A labelled number in a row of controls. */
export function NumberInput({ field, value, onChange }: NumberInputProps): ReactNode {
  const { inputProps, problem } = useDraft(field.label, field, value, onChange)
  return (
    <>
      <label className="row number-input" title={field.help}>
        {field.label} <input inputMode="decimal" {...inputProps} />
      </label>
      <Problem text={problem} />
    </>
  )
}
