import { useId, type ReactNode, type TextareaHTMLAttributes } from 'react'
import type { Field } from '../../../domain/engine/fields'
import { useDraft } from '../../../ui/useDraft'

interface SettingProps<Value> {
  field: Field<Value>
  value: Value
  /** May throw, to refuse the value. */
  onChange: (value: Value) => void
  isLong?: boolean
}

export function Setting<Value>({ field, value, onChange, isLong }: SettingProps<Value>): ReactNode {
  const id = useId()
  const { inputProps, problem } = useDraft(field.label, field, value, onChange)
  const shared = { id, 'aria-describedby': `${id}help`, ...inputProps }
  return (
    <div className="setting">
      <div>
        <label htmlFor={id}>{field.label}</label>
        <p className="hint" id={`${id}help`}>
          {field.help}
        </p>
      </div>
      {isLong ? (
        <textarea
          {...(shared as TextareaHTMLAttributes<HTMLElement>)}
          rows={4}
          onKeyDown={undefined}
        />
      ) : (
        <input {...shared} />
      )}
      {field.unit && <span className="hint">{field.unit}</span>}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  )
}
