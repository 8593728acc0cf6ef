import { useEffect, useEffectEvent, useRef, useState, type InputHTMLAttributes } from 'react'
import type { Field } from '../domain/engine/fields'
import { checked, valueFromText } from '../domain/engine/params'
import { messageOf } from '../domain/errors'
import { registerPendingEdit } from './typing'

interface Draft<Value> {
  /** For a text input. What is typed is submitted on Enter, on leaving it, and before any action. */
  inputProps: InputHTMLAttributes<HTMLInputElement>
  /** Submits a value from another control, such as a slider. */
  pick: (value: Value) => void
  /** Why the last value was refused. */
  problem: string | undefined
}

interface Edit {
  /** A draft belongs to the value that it was typed over, so a change from elsewhere clears it. */
  readonly over: string
  readonly text: string
  readonly problem?: string
}

const FIX_FIRST = 'Fix it first, or press Esc for the old value.'

/** Editing one field. `onChange` may throw, to refuse a value. */
export function useDraft<Value>(
  name: string,
  field: Field<Value>,
  value: Value,
  onChange: (value: Value) => void,
): Draft<Value> {
  const shown = field.toText(value)
  const [edit, setEdit] = useState<Edit>()
  const input = useRef<HTMLElement>(undefined)
  if (edit && edit.over !== shown) setEdit(undefined)

  function submit(text: string, read: () => Value): boolean {
    try {
      onChange(read())
      setEdit(undefined)
      return true
    } catch (error) {
      // The message stays as it is, so that nothing moves under a pointer that is about to click.
      const problem = edit?.problem?.startsWith(messageOf(error)) ? edit.problem : messageOf(error)
      setEdit({ over: shown, text, problem })
      return false
    }
  }

  function commit(): boolean {
    return !edit || submit(edit.text, () => valueFromText(name, field, edit.text))
  }

  const commitLatest = useEffectEvent(commit)
  const refocus = useEffectEvent(() => {
    if (edit && !edit.problem?.endsWith(FIX_FIRST))
      setEdit({ ...edit, problem: `${edit.problem} ${FIX_FIRST}` })
    input.current?.closest('details')?.setAttribute('open', '')
    input.current?.focus()
  })
  const isTyping = edit !== undefined
  useEffect(
    () =>
      isTyping
        ? registerPendingEdit({ commit: () => commitLatest(), refocus: () => refocus() })
        : undefined,
    [isTyping],
  )

  return {
    inputProps: {
      value: edit?.text ?? shown,
      'aria-invalid': edit?.problem !== undefined,
      onChange({ target }) {
        input.current = target
        setEdit({ over: shown, text: target.value })
      },
      onBlur({ relatedTarget }) {
        // A pressed button commits the text itself. A message shown now could move that button.
        if (!relatedTarget?.matches('button:active')) commit()
      },
      onKeyDown(event) {
        if (event.key === 'Enter') commit()
        if (event.key === 'Escape') setEdit(undefined)
      },
    },
    pick: (next) => void submit(field.toText(next), () => checked(name, field, next)),
    problem: edit?.problem,
  }
}
