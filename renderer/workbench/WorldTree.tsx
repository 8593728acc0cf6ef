import { memo, useState, type ReactNode } from 'react'
import { partsOf } from '../domain/engine/trace'
import { rounded } from '../domain/words'

interface TreeProps {
  value: unknown
  /** The same part of the world, one tick earlier. */
  before: unknown
  /** Its column name in the trace. */
  path?: string
  onPlot: (path: string) => void
}

export function WorldTree({ value, before, path, onPlot }: TreeProps): ReactNode {
  const earlier = new Map(partsOf(before))
  return (
    <ul className="tree plain-list">
      {partsOf(value)?.map(([name, part]) => (
        <Part
          key={name}
          name={name}
          value={part}
          before={earlier.get(name)}
          path={path ? `${path}.${name}` : name}
          onPlot={onPlot}
        />
      ))}
    </ul>
  )
}

const Part = memo(function Part({
  name,
  ...tree
}: Required<TreeProps> & { name: string }): ReactNode {
  const { value, before, path, onPlot } = tree
  const [open, setOpen] = useState(true)
  const parts = partsOf(value)
  if (parts?.length) {
    return (
      <li className="branch">
        <button className="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          {name}
        </button>
        {open && <WorldTree {...tree} />}
      </li>
    )
  }
  const changed = !parts && value !== before
  const text =
    typeof value === 'number'
      ? rounded(value, 2)
      : parts || value === null
        ? 'none'
        : JSON.stringify(value).replaceAll('"', '')
  const shown = changed ? <mark>{text}</mark> : text
  return (
    <li className="leaf">
      <span className="hint">{name}:</span>
      {typeof value === 'number' ? (
        <button
          className="quiet"
          aria-label={`Plot ${path}, now ${text}`}
          title={String(value)}
          onClick={() => onPlot(path)}
        >
          {shown}
        </button>
      ) : (
        <span>{shown}</span>
      )}
    </li>
  )
})
