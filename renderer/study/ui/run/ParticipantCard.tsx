import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { useKey } from './useKey'

interface ParticipantCardProps {
  title: string
  buttons: ReactNode
  /** Adds the button that leaves. */
  onLeave?: () => void
  onEscape?: () => void
  children: ReactNode
}

/** A screen of text for the participant. Its primary button has the focus, if it has one. */
export function ParticipantCard({
  title,
  buttons,
  onLeave,
  onEscape,
  children,
}: ParticipantCardProps): ReactNode {
  const card = useRef<HTMLElement>(null)
  useKey(
    ({ key, target }) => key === 'Escape' && !(target instanceof HTMLInputElement) && onEscape?.(),
  )
  useLayoutEffect(() => {
    // A long text is read from its top, and the button is at its end.
    card.current?.parentElement?.scrollTo(0, 0)
    const first = card.current?.querySelector<HTMLElement>('input, .primary') ?? card.current
    first?.focus({ preventScroll: true })
  }, [title])
  return (
    <section ref={card} className="card stack" tabIndex={-1}>
      <h1>{title}</h1>
      {children}
      <div className="row wrap">
        {buttons}
        {onLeave && (
          <button data-despite-typing onClick={onLeave}>
            Leave the study
          </button>
        )}
      </div>
    </section>
  )
}

export function PrimaryButton({
  children,
  onClick,
}: {
  children: string
  onClick: () => void
}): ReactNode {
  return (
    <button className="primary" onClick={onClick}>
      {children}
    </button>
  )
}
