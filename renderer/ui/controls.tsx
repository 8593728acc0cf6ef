import type { ReactNode, SelectHTMLAttributes } from 'react'

/** Says why an input was refused. It shows nothing without a text. */
export function Problem({ text }: { text: string | undefined }): ReactNode {
  if (!text) return null
  return (
    <p className="problem" role="alert">
      {text}
    </p>
  )
}

interface CheckboxProps {
  label: string
  value: boolean
  onChange: (value: boolean) => void
}

export function Checkbox({ label, value, onChange }: CheckboxProps): ReactNode {
  return (
    <label className="row">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  )
}

interface SelectProps<Value> extends Omit<SelectHTMLAttributes<HTMLSelectElement>, 'onChange'> {
  /** Each option is a value with its label, or a value that is its own label. */
  options: readonly (Value | readonly [Value, string])[]
  onChange: (value: Value) => void
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { options, onChange, ...attributes } = props
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option))
  return (
    <select {...attributes} onChange={({ target }) => onChange(target.value as Value)}>
      {pairs.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  )
}
