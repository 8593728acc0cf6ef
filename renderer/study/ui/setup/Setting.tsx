import { useId, type ReactNode, type TextareaHTMLAttributes } from 'react'
import type { Field } from '../../../domain/engine/fields'
import { STUDY_FIELDS } from '../../core/settings'
import { Problem, Select } from '../../../ui/controls'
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
      {/* In a long text, Enter is a new line, and Esc must not discard valid text. */}
      {isLong ? (
        <textarea {...area} rows={4} onKeyDown={problem ? area.onKeyDown : undefined} />
      ) : (
        <input {...shared} />
      )}
      {field.unit && <span className="hint">{field.unit}</span>}
      <Problem text={problem} />
    </div>
  )
}

const LONG_TEXTS = new Set(['instructions', 'consent', 'closing'])

interface StudySettingProps {
  editor: StudyEditor
  name: keyof typeof STUDY_FIELDS
}

export function StudySetting({ editor, name }: StudySettingProps): ReactNode {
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

interface SelectSettingProps<Value extends string> {
  label: string
  /** The label of each value. */
  options: Readonly<Record<Value, string>>
  value: NoInfer<Value>
  onChange: (value: NoInfer<Value>) => void
}

export function SelectSetting<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SelectSettingProps<Value>): ReactNode {
  const id = useId()
  return (
    <div className="setting">
      <label htmlFor={id}>{label}</label>
      <Select
        id={id}
        options={Object.entries<string>(options)}
        value={value}
        onChange={(option) => onChange(option as Value)}
      />
    </div>
  )
}

interface CollapsibleCardProps {
  title: string
  summary: string
  children: ReactNode
}

/** A card that starts collapsed. `summary` describes its contents. */
export function CollapsibleCard({ title, summary, children }: CollapsibleCardProps): ReactNode {
  return (
    <details className="card collapsible">
      <summary>
        <h2>{title}</h2> <span className="hint">{summary}</span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  )
}
