import { Component, useEffect, type ReactNode } from 'react'
import { messageOf } from '../domain/errors'
import { receiveNotices } from '../host/requests'
import { isBehindDialog } from './dialogs'
import { WindowMessages } from './Messages'
import { notify } from './toasts'
import { useClickGuards } from './useClickGuards'
import { useNotice } from './useCommands'
import { useFileDrop } from './useFileDrop'

/** What every page has around it: messages, and a way to recover from an error. */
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
        <ErrorBoundary>{children}</ErrorBoundary>
      </div>
      <WindowMessages />
    </>
  )
}

class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {}

  static getDerivedStateFromError(error: unknown): { message: string } {
    reportError(error)
    return { message: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children
    return (
      <main className="error-page stack" role="alert">
        <h1>Something went wrong</h1>
        <p>{this.state.message} Your stored data is safe.</p>
        <button onClick={() => this.setState({ message: undefined })}>Try again</button>
      </main>
    )
  }
}
