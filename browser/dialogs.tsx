import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { version } from '../package.json'
import { useModal } from '../renderer/ui/dialogs'
import type { PendingConfirmation } from './PageWindow'

interface DialogProps {
  title: string
  onClose: () => void
  children: ReactNode
}

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  return (
    <dialog
      ref={useModal()}
      className="card frame-dialog"
      aria-label={title}
      data-despite-typing
      data-single-click
      onClose={onClose}
      // Only the backdrop is the element itself.
      onClick={({ target, currentTarget, detail }) =>
        target === currentTarget && detail === 1 && onClose()
      }
    >
      <div className="stack">
        <div className="row">
          <h2 className="spacer">{title}</h2>
          <button className="quiet" aria-label="Close" onClick={onClose}>
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  )
}

export function Confirm({ message, action, answer }: PendingConfirmation): ReactNode {
  return (
    <Dialog title="Are you sure?" onClose={() => answer(false)}>
      <p>{message}</p>
      <div className="row">
        <span className="spacer" />
        <button onClick={() => answer(false)}>Cancel</button>
        <button className="primary" onClick={() => answer(true)}>
          {action}
        </button>
      </div>
    </Dialog>
  )
}

export function About({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Tickworld ${version}`} onClose={onClose}>
      <p>Free software under the MIT licence. This page is one file, and sends nothing anywhere.</p>
      <details>
        <summary>Licences</summary>
        <pre>{document.getElementById('licences')?.textContent}</pre>
      </details>
    </Dialog>
  )
}
