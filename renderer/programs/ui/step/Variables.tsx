import { ChevronDown, ChevronRight, Link } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { FrameTrace } from '../../core/FrameTrace'
import { nameOfPart, type SharedObject } from '../../core/shared-objects'
import type { Stepper } from '../../core/Stepper'
import type { TracedCall, TracedObject, TracedValue } from '../../core/trace'
import type { VariablePath } from '../../core/trace-query'
import { Pager } from './Pager'

/** How many of a closed object's parts are written beside it. */
const PREVIEW_PARTS = 8
/** step.css has a colour for each. */
const TAG_COLOURS = 6

type NamedValues = TracedCall['variables']

export interface StepContext {
  readonly stepper: Stepper
  readonly trace: FrameTrace
  readonly step: number
  readonly shared: ReadonlyMap<number, SharedObject>
}

interface VariablesProps {
  context: StepContext
  variables: NamedValues
  /** One step earlier. */
  before: NamedValues
  /** The full name of the object that they are part of. */
  owner?: string
  pathTo: (name: string, index: number) => VariablePath | undefined
  children?: ReactNode
}

export function Variables(props: VariablesProps): ReactNode {
  const { context, variables, before, owner, pathTo, children } = props
  const earlier = new Map(before)
  return (
    <ul className="step-variables plain-list">
      {variables.map(([name, value], index) => (
        <Variable
          key={variables.findIndex(([one]) => one === name) === index ? name : `${index} ${name}`}
          {...{ context, name, value }}
          fullName={owner === undefined ? name : nameOfPart(owner, name)}
          before={earlier.get(name)}
          path={pathTo(name, index)}
        />
      ))}
      {children}
    </ul>
  )
}

interface VariableProps {
  context: StepContext
  name: string
  fullName: string
  value: TracedValue
  before?: TracedValue
  /** A returned value has none. */
  path?: VariablePath
}

function markedIfChanged(text: string, value: TracedValue, before?: TracedValue): ReactNode {
  return JSON.stringify(value) === JSON.stringify(before) ? text : <mark>{text}</mark>
}

export function Variable(props: VariableProps): ReactNode {
  const { context, name, fullName, value, before, path } = props
  const { stepper, trace, step } = context
  const [isOpen, setOpen] = useState(false)
  const label = path ? (
    <button
      className="quiet name"
      title={`Go to the last change of ${fullName}`}
      onClick={({ detail }) => detail < 2 && stepper.goToChangeOf(path, fullName)}
    >
      {name}
    </button>
  ) : (
    <strong className="name">{name}</strong>
  )
  const object = typeof value === 'string' ? undefined : trace.objectAt(value.id, step)
  if (!object) {
    const text = typeof value === 'string' ? value : '…'
    return (
      <li className="plain">
        {label} <code>{markedIfChanged(text, value, before)}</code>
      </li>
    )
  }
  const { id, type, from, parts } = object
  const partsBefore = trace.objectAt(id, Math.max(0, step - 1))?.parts ?? parts ?? []
  const isExpanded = isOpen && parts !== undefined
  function toggle(): void {
    setOpen(!isExpanded)
    if (!parts) stepper.turnPage(id, 0)
  }
  return (
    <li className="object">
      <div className="object-row">
        {label}
        <button
          className="quiet type"
          aria-expanded={isExpanded}
          disabled={object.size === 0}
          onClick={toggle}
        >
          {isExpanded ? <ChevronDown /> : <ChevronRight />}
          <span>{markedIfChanged(type, value, before)}</span>
        </button>
        <SharingTag shared={context.shared.get(id)} fullName={fullName} depth={path?.depth} />
        {!isExpanded && <Preview context={context} object={object} before={partsBefore} />}
      </div>
      {isExpanded && (
        <Variables
          context={context}
          variables={parts}
          before={partsBefore}
          owner={fullName || name}
          pathTo={(_name, at) => path && { ...path, positions: [...path.positions, from + at] }}
        >
          <Pager object={object} onTurn={(to) => stepper.turnPage(id, to)} />
        </Variables>
      )}
    </li>
  )
}

interface SharingTagProps {
  shared: SharedObject | undefined
  fullName: string
  depth: number | undefined
}

/** Every name of one object has the same tag, and all but the first say which that is. */
function SharingTag({ shared, fullName, depth }: SharingTagProps): ReactNode {
  if (!shared) return null
  const isFirst = shared.depth === depth && shared.name === fullName
  const elsewhere = shared.depth === depth ? '' : shared.call && ` in ${shared.call}`
  const global = shared.depth === 0 && shared.name === fullName ? 'global ' : ''
  return (
    <span
      className="sharing-tag"
      data-colour={(shared.number - 1) % TAG_COLOURS}
      title="All names with this tag refer to one object."
    >
      <Link aria-label="Shared object" role="img" />
      {shared.number}
      {!isFirst && ` · same as ${global}${shared.name}${elsewhere}`}
    </span>
  )
}

interface PreviewProps {
  context: StepContext
  object: TracedObject
  before: NamedValues
}

function Preview({ context: { trace, step }, object, before }: PreviewProps): ReactNode {
  const { size, from, parts = [] } = object
  const shown = from === 0 ? parts.slice(0, PREVIEW_PARTS) : []
  const earlier = new Map(before)
  const textOf = (value: TracedValue): string =>
    typeof value === 'string' ? value : (trace.objectAt(value.id, step)?.type ?? '…')
  return (
    <code className="ellipsis">
      {size === 0 && 'empty'}
      {size > shown.length && <span className="hint">{size.toLocaleString('en')} in all </span>}
      {shown.map(([name, value], at) => (
        <span key={at}>
          {at > 0 && ', '}
          {name !== `[${at}]` && <span className="hint">{name}: </span>}
          {markedIfChanged(textOf(value), value, earlier.get(name))}
        </span>
      ))}
      {size > shown.length && shown.length > 0 && ', …'}
    </code>
  )
}
