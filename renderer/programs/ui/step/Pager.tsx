import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { LIMITS } from '../../core/limits'
import type { TracedObject } from '../../core/trace'

const PAGE = LIMITS.traceParts

interface PagerProps {
  object: TracedObject
  onTurn: (from: number) => void
}

/** Moves through the parts of an object that has more than fit on one page. */
export function Pager({ object: { size, from }, onTurn }: PagerProps): ReactNode {
  if (size <= PAGE) return null
  const last = Math.floor((size - 1) / PAGE) * PAGE
  const turns = [
    ['First items', 0, ChevronFirst],
    ['Earlier items', Math.max(0, from - PAGE), ChevronLeft],
    ['Later items', Math.min(last, from + PAGE), ChevronRight],
    ['Last items', last, ChevronLast],
  ] as const
  return (
    <li className="pager">
      {turns.map(([label, to, Icon]) => (
        <button
          key={label}
          className="quiet"
          aria-label={label}
          title={label}
          disabled={to === from}
          onClick={() => onTurn(to)}
        >
          <Icon />
        </button>
      ))}
      <span className="hint">{size.toLocaleString('en')} in all</span>
    </li>
  )
}
