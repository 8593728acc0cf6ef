import { CircleAlert, CircleCheck, X } from 'lucide-react'
import { useLayoutEffect, useRef, useState, type ReactNode, type Ref } from 'react'
import { longExport } from './long-export'
import { Store, useStore } from './store'
import { dismiss, toasts, type ShownToast } from './toasts'

const isPlacedByPage = new Store(false)

/** The messages in a row at the foot of the window, unless the page has a place for them. */
export function WindowMessages(): ReactNode {
  const shown = useStore(toasts)
  return !useStore(isPlacedByPage) && <Messages shown={shown} />
}

interface PageMessagesProps {
  /** None comes or goes meanwhile, since that would resize the scene during a measurement. */
  isFrozen?: boolean
  onResize: (height: number) => void
}

/** The messages, for a page that lays them out itself. */
export function PageMessages({ isFrozen, onResize }: PageMessagesProps): ReactNode {
  const latest = useStore(toasts)
  const [shown, setShown] = useState(latest)
  if (!isFrozen && shown !== latest) setShown(latest)
  const section = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    isPlacedByPage.set(true)
    const observer = new ResizeObserver(() => onResize(section.current?.offsetHeight ?? 0))
    if (section.current) observer.observe(section.current)
    return () => {
      observer.disconnect()
      isPlacedByPage.set(false)
    }
  }, [onResize])
  return <Messages ref={section} shown={shown} />
}

interface MessagesProps {
  shown: readonly ShownToast[]
  ref?: Ref<HTMLElement>
}

/** The toasts, newest first since the rest may scroll, and the progress of a long export. */
function Messages({ shown, ref }: MessagesProps): ReactNode {
  const running = useStore(longExport)
  return (
    <section ref={ref} className="toasts" aria-label="Messages" data-despite-typing>
      {shown.toReversed().map((toast) => (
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
