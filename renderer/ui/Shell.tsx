import { CircleAlert, CircleCheck, X } from 'lucide-react'
import { Component, useEffect, type ReactNode } from 'react'
import { messageOf } from '../domain/errors'
import { receiveNotices } from '../host/requests'
import { useStore } from './store'
import { dismiss, notify, toasts } from './toasts'
import { useClickGuards } from './useClickGuards'
import { useNotice } from './useCommands'
import { useRunDrop } from './useRunDrop'

/** What every page has around it: messages, and a way back from a fault. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  useNotice('toast', ({ kind, text }) => notify(kind, text))
  useRunDrop()
  useClickGuards()
  useEffect(receiveNotices, [])
  return (
    <>
      <FaultBoundary>{children}</FaultBoundary>
      <Toasts />
    </>
  )
}

function Toasts(): ReactNode {
  return (
    <section className="toasts" aria-label="Messages" data-despite-typing>
      {useStore(toasts).map((shown) => (
        <div
          key={shown.text}
          className={`toast ${shown.kind}`}
          role={shown.kind === 'info' ? 'status' : 'alert'}
        >
          {shown.kind === 'info' ? <CircleCheck /> : <CircleAlert />}
          <span>{shown.text}</span>
          <button className="quiet" aria-label="Dismiss" onClick={() => dismiss(shown)}>
            <X />
          </button>
        </div>
      ))}
    </section>
  )
}

class FaultBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {}

  static getDerivedStateFromError(error: unknown): { fault: string } {
    reportError(error)
    return { fault: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children
    return (
      <main className="fault stack" role="alert">
        <h1>Something went wrong</h1>
        <p>{this.state.fault} Your stored data is safe.</p>
        <button onClick={() => this.setState({ fault: undefined })}>Try again</button>
      </main>
    )
  }
}
