import type { ReactNode } from 'react'

/** Stays above the page while the browser refuses its storage. `remedy` says how to keep the work. */
export function NotKept({ remedy }: { remedy: string }): ReactNode {
  return (
    <p className="frame-warning" role="alert">
      This browser does not keep your work here. {remedy} before you close or reload the page.
    </p>
  )
}
