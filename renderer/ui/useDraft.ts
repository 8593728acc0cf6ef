import { useState, type InputHTMLAttributes } from 'react'
import type { Field } from '../domain/engine/fields'
import { checked, valueFromText } from '../domain/engine/params'
import { messageOf } from '../domain/errors'

interface Draft<Value> {
  /** For a text input. What is typed is offered on Enter, or on leaving it. */
  inputProps: InputHTMLAttributes<HTMLInputElement>
  /** Offers a value from another control, such as a slider. */
  pick: (value: Value) => void
  /** Why the last offer was refused. */
  problem: string | undefined
}

/** Editing one field. `onChange` may throw, to refuse a value. */
export function useDraft<Value>(
  name: string,
  field: Field<Value>,
  value: Value,
  onChange: (value: Value) => void,
): Draft<Value> {
  const shown = field.toText(value)
  // A draft belongs to the value that it was typed over, so a change from elsewhere clears it.
  const [edit, setEdit] = useState<{ over: string; text: string; problem?: string }>()
  if (edit && edit.over !== shown) setEdit(undefined)

  function offer(text: string, read: () => Value): void {
    try {
      onChange(read())
      setEdit(undefined)
    } catch (error) {
      setEdit({ over: shown, text, problem: messageOf(error) })
    }
  }
  const commit = (): void => edit && offer(edit.text, () => valueFromText(name, field, edit.text))

  return {
    inputProps: {
      value: edit?.text ?? shown,
      'aria-invalid': edit?.problem !== undefined,
      onChange: (event) => setEdit({ over: shown, text: event.target.value }),
      onBlur: commit,
      onKeyDown(event) {
        if (event.key === 'Enter') commit()
        if (event.key === 'Escape') setEdit(undefined)
      },
    },
    pick: (next) => offer(field.toText(next), () => checked(name, field, next)),
    problem: edit?.problem,
  }
}
