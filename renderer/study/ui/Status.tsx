import { LoaderCircle, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { counted } from '../../domain/words'
import type { Enrolment } from '../services/enrolment'

const MAX_SHOWN = 6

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
export function NoticeList({ texts }: { texts: readonly string[] }): ReactNode {
  const [, setCount] = useState(dismissed.size)
  const waiting = [...new Set(texts)].filter((text) => !dismissed.has(text))
  const more = waiting.length - MAX_SHOWN
  return (
    <>
      {waiting.slice(0, MAX_SHOWN).map((text) => (
        <div key={text} className="notice row" data-single-click data-despite-typing>
          <p>{text}</p>
          <button
            className="quiet align-right"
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
  enrolment: Enrolment | undefined
}

export function PoolingNotice({ name, enrolment }: PoolingNoticeProps): ReactNode {
  const count = enrolment?.withOtherSettings ?? 0
  const text = `${counted(count, 'participant')} ran “${name}” with other settings, and new results would be pooled with theirs. To keep them apart, give this study another name under Set up.`
  return <NoticeList texts={count > 0 ? [text] : []} />
}
