import type { ReactNode } from 'react'
import type { Field } from '../../domain/engine/fields'
import { useDraft } from '../../ui/useDraft'

interface EntryProps {
  field: Field<number>
  value: number
  onChange: (value: number) => void
}

/** A labelled number in a row of controls. */
export function Entry({ field, value, onChange }: EntryProps): ReactNode {
  const { inputProps, problem } = useDraft(field.label, field, value, onChange)
  return (
    <>
      <label className="row entry" title={field.help}>
        {field.label} <input inputMode="decimal" {...inputProps} />
      </label>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  )
}
