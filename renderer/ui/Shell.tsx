import { Component, useEffect, type ReactNode } from 'react'
import { messageOf } from '../domain/errors'
import { receiveNotices } from '../host/requests'
import { isBehindDialog } from './dialogs'
import { WindowMessages } from './Messages'
import { notify } from './toasts'
import { useClickGuards } from './useClickGuards'
import { useNotice } from './useCommands'
import { useFileDrop } from './useFileDrop'

/** What every page has around it: messages, and a way back from a fault. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  useNotice('toast', ({ kind, text }) => notify(kind, text))
  useNotice('dialogShown', (isShown) => isBehindDialog.set(isShown))
  useNotice('fullScreenChanged', (isFull) =>
    document.documentElement.toggleAttribute('data-full-screen', isFull),
  )
  useFileDrop()
  useClickGuards()
  useEffect(receiveNotices, [])
  return (
    <>
      <div className="shell-page">
        <FaultBoundary>{children}</FaultBoundary>
      </div>
      <WindowMessages />
    </>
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
