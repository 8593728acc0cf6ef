import { Minus, Plus } from 'lucide-react'
import { useId, useRef, type ReactNode } from 'react'
import type { Field, Range } from '../domain/engine/fields'
import type { ParamValue } from '../domain/engine/params'
import { Problem } from './controls'
import { Slider } from './Slider'
import { useDraft } from './useDraft'
import './field-control.css'

interface FieldControlProps {
  name: string
  field: Field<ParamValue>
  value: ParamValue
  /**
   * May throw, to refuse the value. The message then shows beside the field. A change `continues`
   * the one before if both come from one drag, which is undone as a whole.
   */
  onChange: (value: ParamValue, continues: boolean) => void
}

const ORIGINS = { assignment: 'from the assignment', ours: 'our choice' }

/** The control for one declared parameter. */
export function FieldControl({ name, field, value, onChange }: FieldControlProps): ReactNode {
  const id = useId()
  const gesture = useRef<{ hasChanged: boolean }>(undefined)
  const { inputProps, pick, problem } = useDraft(name, field, value, (next) => {
    onChange(next, gesture.current?.hasChanged ?? false)
    if (gesture.current) gesture.current.hasChanged = true
  })
  function onGesture(isOn: boolean): void {
    gesture.current = isOn ? { hasChanged: false } : undefined
  }
  return (
    <div className="field-control">
      <div className="row">
        <label htmlFor={id}>{field.label}</label>
        <input
          id={id}
          className={field.kind}
          aria-describedby={`${id}help`}
          data-committed={inputProps.value === field.toText(value)}
          {...inputProps}
        />
        {field.unit && <span className="hint">{field.unit}</span>}
      </div>
      {field.range && typeof value === 'number' && (
        <Slider
          label={`${field.label} slider`}
          range={field.range}
          value={value}
          initial={Number(field.initial)}
          onGesture={onGesture}
          onChange={pick}
        />
      )}
      {field.range && Array.isArray(value) && (
        <ListSliders
          field={field}
          range={field.range}
          items={value as number[]}
          onGesture={onGesture}
          onChange={pick}
        />
      )}
      <Problem text={problem} />
      <p className="hint" id={`${id}help`}>
        {field.help} {field.range && `${field.range.min} to ${field.range.max}. `}
        <code>{name}</code> <span className={`badge ${field.origin}`}>{ORIGINS[field.origin]}</span>
      </p>
    </div>
  )
}

interface ListSlidersProps {
  field: Field<ParamValue>
  range: Range
  items: readonly number[]
  onGesture: (isOn: boolean) => void
  onChange: (items: readonly number[]) => void
}

function ListSliders({ field, range, items, onGesture, onChange }: ListSlidersProps): ReactNode {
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
            initial={(field.initial as readonly number[])[at]}
            onGesture={onGesture}
            onChange={(next) => onChange(items.with(at, next))}
          />
        </div>
      ))}
      <div className="row" data-despite-typing>
        {resizes.map(({ label, Icon, next }) => (
          <button
            key={label}
            disabled={field.validate(next) === undefined}
            onClick={() => onChange(next)}
          >
            <Icon /> {label}
          </button>
        ))}
      </div>
    </>
  )
}
