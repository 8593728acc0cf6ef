import { useId, type KeyboardEvent, type ReactNode } from 'react'
import { commitTypingOrRefocus } from './typing'

interface TabsProps<Name extends string> {
  label: string
  names: readonly Name[]
  current: Name
  onChange: (name: Name) => void
  /** The current tab's content. */
  children: ReactNode
}

export function Tabs<Name extends string>({
  label,
  names,
  current,
  onChange,
  children,
}: TabsProps<Name>): ReactNode {
  const id = useId()
  const index = names.indexOf(current)

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!step || !commitTypingOrRefocus()) return
    const next = (index + step + names.length) % names.length
    onChange(names[next] ?? current)
    document.getElementById(`${id}${next}`)?.focus()
  }

  return (
    <div className="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name, at) => (
          <button
            key={name}
            id={`${id}${at}`}
            role="tab"
            aria-selected={at === index}
            tabIndex={at === index ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" key={current} aria-labelledby={`${id}${index}`} tabIndex={0}>
        {children}
      </div>
    </div>
  )
}
