import { LoaderCircle, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { counted } from '../../domain/words'
import type { Standing } from '../../services/study/standing'

const MOST_SHOWN = 6

/** Says what is being waited for. With many stored trials, that can take seconds. */
export function Busy({ children }: { children: string }): ReactNode {
  return (
    <p className="busy row" role="status">
      <LoaderCircle size="1.1em" /> {children}
    </p>
  )
}

/** Kept until the window closes. A notice appears again if its text changes. */
const dismissed = new Set<string>()

/** A list of notices, each with a button that dismisses it. */
export function Notices({ texts }: { texts: readonly string[] }): ReactNode {
  const [, setCount] = useState(dismissed.size)
  const waiting = [...new Set(texts)].filter((text) => !dismissed.has(text))
  const more = waiting.length - MOST_SHOWN
  return (
    <>
      {waiting.slice(0, MOST_SHOWN).map((text) => (
        <div key={text} className="notice row" data-single-click data-despite-typing>
          <p>{text}</p>
          <button
            className="quiet push"
            aria-label="Dismiss the notice"
            onClick={() => setCount(dismissed.add(text).size)}
          >
            <X />
          </button>
        </div>
      ))}
      {more > 0 && <p className="hint">Dismiss these to see {counted(more, 'more notice')}.</p>}
    </>
  )
}

interface PoolingNoticeProps {
  name: string
  standing: Standing | undefined
}

export function PoolingNotice({ name, standing }: PoolingNoticeProps): ReactNode {
  const count = standing?.withOtherSettings ?? 0
  const text = `${counted(count, 'participant')} ran “${name}” with other settings, and new results would be pooled with theirs. To keep them apart, give this study another name under Set up.`
  return <Notices texts={count > 0 ? [text] : []} />
}
