import { Check, FolderOpen, Trash2, Undo2 } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import type { Picture } from '../../../domain/pictures/wardrobe'
import type { AddonProps } from '../../../stage/addon'
import {
  BUILT_IN,
  characterName,
  defaultPicture,
  facesBackward,
} from '../../../stage/pictures/cast'
import { isGiven, lookOf, wardrobe } from '../../../stage/pictures/choices'
import { costumeOf } from '../../../stage/pictures/Costume'
import { useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { remove, wearFromDialog, wearPicture } from './actions'
import { LookControls } from './LookControls'
import { PictureTile } from './PictureTile'
import { Preview } from './Preview'
import { pickedSlot, useSlots } from './slots'
import './picker.css'

/** Choose a character, then a picture for it. */
export default function Picker({ playback }: AddonProps): ReactNode {
  const slots = useSlots(playback)
  const picked = useStore(pickedSlot)
  const slot = slots.find((one) => one === picked) ?? slots[0] ?? ''
  const { pictures } = useStore(wardrobe)
  const worn = useStore(costumeOf(slot).worn)
  // A look that is chosen during a load is meant for the picture that is coming.
  const shown = useStore(costumeOf(slot).loader.progress)?.picture ?? worn?.picture
  const loadButton = useRef<HTMLButtonElement>(null)
  const wear = (picture: Picture): void => attempt(() => wearPicture(slot, picture))

  function removeAndRefocus(picture: Picture): void {
    // The button that was pressed goes with the picture.
    attempt(() => remove(picture).then(() => loadButton.current?.focus()))
  }

  const tile = (picture: Picture): ReactNode => (
    <PictureTile
      picture={picture}
      isWorn={picture.id === worn?.picture.id}
      onClick={() => wear(picture)}
    />
  )

  return (
    <div className="panel-body picker">
      <div className="stack">
        <div className="tiles" role="group" aria-label="Characters">
          {slots.map((one) => (
            <CharacterTile key={one} slot={one} isPicked={one === slot} />
          ))}
        </div>
        <div className="row wrap">
          <button
            ref={loadButton}
            className="primary"
            onClick={() => attempt(() => wearFromDialog(slot))}
          >
            <FolderOpen /> Load a picture…
          </button>
          <button onClick={() => wear(defaultPicture(slot))}>
            <Undo2 /> Back to the default
          </button>
        </div>
        {shown && (
          <LookControls picture={shown} worn={shown.id === worn?.picture.id ? worn : undefined}>
            {isGiven(slot, shown) && <span className="badge">This window only</span>}
          </LookControls>
        )}
      </div>
      <div className="stack shelves">
        <section aria-labelledby="own-pictures">
          <h3 id="own-pictures">Your pictures</h3>
          {pictures.length === 0 && (
            <p className="hint">
              Load a picture, or drop one on a character. Several at once become an animation.
            </p>
          )}
          <ul className="tiles">
            {pictures.map((picture) => (
              <li key={picture.id}>
                {tile(picture)}
                <button
                  className="remove danger"
                  title="Remove"
                  aria-label={`Remove ${picture.name}`}
                  onClick={() => removeAndRefocus(picture)}
                >
                  <Trash2 />
                </button>
              </li>
            ))}
          </ul>
        </section>
        <section aria-labelledby="built-in-pictures">
          <h3 id="built-in-pictures">Built in</h3>
          <ul className="tiles">
            {BUILT_IN.map((picture) => (
              <li key={picture.id}>{tile(picture)}</li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  )
}

function CharacterTile({ slot, isPicked }: { slot: string; isPicked: boolean }): ReactNode {
  const worn = useStore(costumeOf(slot).worn)
  const stored = useStore(wardrobe)
  const picture = worn?.picture ?? defaultPicture(slot)
  return (
    <button
      className="tile"
      data-slot={slot}
      aria-pressed={isPicked}
      onClick={() => pickedSlot.set(slot)}
    >
      <Preview
        frames={worn?.frames}
        flipped={lookOf(picture, stored).mirror !== facesBackward(picture, slot)}
      />
      <span className="name">{characterName(slot)}</span>
      {isPicked && <Check className="tick" />}
    </button>
  )
}
