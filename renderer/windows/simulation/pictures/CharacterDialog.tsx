import { useId, type ReactNode } from 'react'
import { characterName } from '../../../stage/pictures/built-in'
import { useModal } from '../../../ui/dialogs'

interface CharacterDialogProps {
  name: string
  slots: readonly string[]
  /** With the chosen slot, or with an empty string on cancelling. */
  onClose: (slot: string) => void
}

/** Asks which character a picture is for, when it was not dropped on any of them. */
export function CharacterDialog({ name, slots, onClose }: CharacterDialogProps): ReactNode {
  const dialog = useModal()
  const title = useId()
  return (
    <dialog
      ref={dialog}
      className="card character-dialog"
      aria-labelledby={title}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      <div className="stack">
        <h2 id={title}>Which character is {name} for?</h2>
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
