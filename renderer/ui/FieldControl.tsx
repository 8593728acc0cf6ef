import { Minus, Plus } from 'lucide-react'
import { useId, type ReactNode } from 'react'
import type { Field, Range } from '../domain/engine/fields'
import type { ParamValue } from '../domain/engine/params'
import { useDraft } from './useDraft'
import './field-control.css'

interface FieldControlProps {
  name: string
  field: Field<ParamValue>
  value: ParamValue
  /** May throw, to refuse the value. The message then shows beside the field. */
  onChange: (value: ParamValue) => void
}

const ORIGINS = { assignment: 'from the assignment', ours: 'our choice' }

/** The control for one declared parameter. */
export function FieldControl({ name, field, value, onChange }: FieldControlProps): ReactNode {
  const id = useId()
  const { inputProps, pick, problem } = useDraft(name, field, value, onChange)
  return (
    <div className="field-control">
      <div className="row">
        <label htmlFor={id}>{field.label}</label>
        <input id={id} className={field.kind} aria-describedby={`${id}help`} {...inputProps} />
        {field.unit && <span className="hint">{field.unit}</span>}
      </div>
      {field.range && typeof value === 'number' && (
        <Slider label={`${field.label} slider`} range={field.range} value={value} onChange={pick} />
      )}
      {field.range && Array.isArray(value) && (
        <ListSliders field={field} range={field.range} items={value as number[]} onChange={pick} />
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <p className="hint" id={`${id}help`}>
        {field.help} {field.range && `${field.range.min} to ${field.range.max}. `}
        <code>{name}</code> <span className={`badge ${field.origin}`}>{ORIGINS[field.origin]}</span>
      </p>
    </div>
  )
}

interface SliderProps {
  label: string
  range: Range
  value: number
  onChange: (value: number) => void
}

function Slider({ label, range: { useful, step }, value, onChange }: SliderProps): ReactNode {
  return (
    <input
      type="range"
      aria-label={label}
      {...{ ...useful, step, value }}
      onChange={(event) => onChange(event.target.valueAsNumber)}
    />
  )
}

interface ListSlidersProps {
  field: Field<ParamValue>
  range: Range
  items: readonly number[]
  onChange: (items: readonly number[]) => void
}

function ListSliders({ field, range, items, onChange }: ListSlidersProps): ReactNode {
  const resizes = [
    { label: 'Add one', Icon: Plus, next: [...items, ...items.slice(-1)] },
    { label: 'Remove one', Icon: Minus, next: items.slice(0, -1) },
  ]
  return (
    <>
      {items.map((item, at) => (
        <div className="row" key={at}>
          <span className="hint">{at + 1}</span>
          <Slider
            label={`${field.label} ${at + 1} slider`}
            range={range}
            value={item}
            onChange={(next) => onChange(items.with(at, next))}
          />
        </div>
      ))}
      <div className="row" data-despite-typing>
        {resizes.map(({ label, Icon, next }) => (
          <button
            key={label}
            disabled={field.admit(next) === undefined}
            onClick={() => onChange(next)}
          >
            <Icon /> {label}
          </button>
        ))}
      </div>
    </>
  )
}
