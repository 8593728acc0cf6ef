import { useId, type ReactNode } from 'react'
import { characterName } from '../../../stage/pictures/built-in'
import { useModal } from '../../../ui/dialogs'

interface CharacterDialogProps {
  name: string
  slots: readonly string[]
  /** With the chosen slot, or with an empty string on cancelling. */
  onClose: (slot: string) => void
}

/** Asks whom a picture was meant for, when it was dropped beside every character. */
export function CharacterDialog({ name, slots, onClose }: CharacterDialogProps): ReactNode {
  const dialog = useModal()
  const title = useId()
  return (
    <dialog
      ref={dialog}
      className="card who-wears-it"
      aria-labelledby={title}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      <div className="stack">
        <h2 id={title}>Who should wear {name}?</h2>
        <p className="hint">It did not land on a character. Choose one, on screen or not.</p>
        <div className="row wrap">
          {slots.map((slot) => (
            <button key={slot} className="primary" onClick={() => dialog.current?.close(slot)}>
              {characterName(slot)}
            </button>
          ))}
          <button onClick={() => dialog.current?.close()}>Cancel</button>
        </div>
      </div>
    </dialog>
  )
}
