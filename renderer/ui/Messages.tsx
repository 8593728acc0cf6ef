import { CircleAlert, CircleCheck, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { longExport } from './long-export'
import { useStore } from './store'
import { dismiss, toasts, type ShownToast } from './toasts'

/** The toasts, and the progress of a long export. */
export function Messages(): ReactNode {
  const running = useStore(longExport)
  return (
    <section className="toasts" aria-label="Messages" data-despite-typing>
      {useStore(toasts).map((toast) => (
        <Message key={toast.text} toast={toast} />
      ))}
      {running && (
        <div className="toast">
          <span>Writing {running.name}…</span>
          <progress aria-label="Written so far" value={running.share} />
          <button onClick={() => running.stop.abort()}>Cancel the export</button>
        </div>
      )}
    </section>
  )
}

function Message({ toast }: { toast: ShownToast }): ReactNode {
  const { kind, text, undo } = toast
  return (
    <div className={`toast ${kind}`} role={kind === 'info' ? 'status' : 'alert'}>
      {kind === 'info' ? <CircleCheck /> : <CircleAlert />}
      <span>{text}</span>
      {undo && <button onClick={undo}>Undo</button>}
      <button className="quiet" aria-label="Dismiss" onClick={() => dismiss(toast)}>
        <X />
      </button>
    </div>
  )
}
