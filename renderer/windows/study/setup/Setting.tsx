import { useId, type ReactNode, type TextareaHTMLAttributes } from 'react'
import type { Field } from '../../../domain/engine/fields'
import { STUDY_FIELDS } from '../../../domain/study/settings'
import { useDraft } from '../../../ui/useDraft'
import type { StudyEditor } from './useStudy'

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
  const area = shared as TextareaHTMLAttributes<HTMLElement>
  return (
    <div className="setting">
      <div>
        <label htmlFor={id}>{field.label}</label>
        <p className="hint" id={`${id}help`}>
          {field.help}
        </p>
      </div>
      {/* In a long text, Enter is a new line, and Esc must not drop what is sound. */}
      {isLong ? (
        <textarea {...area} rows={4} onKeyDown={problem ? area.onKeyDown : undefined} />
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

const LONG_TEXTS = new Set(['instructions', 'consent', 'closing'])

export function StudySetting({
  editor,
  name,
}: {
  editor: StudyEditor
  name: keyof typeof STUDY_FIELDS
}): ReactNode {
  const field: Field<unknown> = STUDY_FIELDS[name]
  return (
    <Setting
      key={editor.replacements}
      field={field}
      value={editor.study[name]}
      isLong={LONG_TEXTS.has(name)}
      onChange={(value) => editor.change(field.label, { [name]: value })}
    />
  )
}

interface ChoiceProps<Value extends string> {
  label: string
  /** The words for each value. */
  options: Readonly<Record<Value, string>>
  value: NoInfer<Value>
  onChange: (value: NoInfer<Value>) => void
}

export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const id = useId()
  return (
    <div className="setting">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {Object.entries<string>(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </div>
  )
}

export function Check({
  label,
  value,
  onChange,
}: {
  label: string
  value: boolean
  onChange: (value: boolean) => void
}): ReactNode {
  return (
    <label className="row">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  )
}

/** A card that stays folded until it is wanted. `summary` says what it holds meanwhile. */
export function Fold({
  title,
  summary,
  children,
}: {
  title: string
  summary: string
  children: ReactNode
}): ReactNode {
  return (
    <details className="card fold">
      <summary>
        <h2>{title}</h2> <span className="hint">{summary}</span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  )
}
