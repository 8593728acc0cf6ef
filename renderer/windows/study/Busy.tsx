import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'

/** Says what is being waited for. With many stored trials, that can take seconds. */
export function Busy({ children }: { children: string }): ReactNode {
  return (
    <p className="busy row" role="status">
      <LoaderCircle size="1.1em" /> {children}
    </p>
  )
}
