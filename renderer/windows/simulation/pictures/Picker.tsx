import { Check, FolderOpen, Trash2, Undo2 } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import type { PictureRef } from '../../../domain/pictures/sprite-settings'
import type { AddonProps } from '../../../stage/addon'
import {
  BUILT_IN,
  characterName,
  defaultPicture,
  facesBackward,
} from '../../../stage/pictures/built-in'
import { isOverride, displayOptionsOf, spriteSettings } from '../../../stage/pictures/settings'
import { spriteSlotOf } from '../../../stage/pictures/SpriteSlot'
import { useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { remove, assignFromDialog, assignPicture } from './actions'
import { DisplayControls } from './DisplayControls'
import { PictureTile } from './PictureTile'
import { Preview } from './Preview'
import { pickedSlot, useSlots } from './slots'
import './picker.css'

/** Choose a character, then a picture for it. */
export default function Picker({ playback }: AddonProps): ReactNode {
  const slots = useSlots(playback)
  const picked = useStore(pickedSlot)
  const slot = slots.find((one) => one === picked) ?? slots[0] ?? ''
  const { pictures } = useStore(spriteSettings)
  const current = useStore(spriteSlotOf(slot).current)
  // Display options that are changed during a load are meant for the picture that is loading.
  const shown = useStore(spriteSlotOf(slot).loader.progress)?.picture ?? current?.picture
  const loadButton = useRef<HTMLButtonElement>(null)
  const assign = (picture: PictureRef): void => attempt(() => assignPicture(slot, picture))

  function removeAndRefocus(picture: PictureRef): void {
    // The pressed button disappears with the picture, so the focus needs another place.
    attempt(() => remove(picture).then(() => loadButton.current?.focus()))
  }

  const tile = (picture: PictureRef): ReactNode => (
    <PictureTile
      picture={picture}
      isSelected={picture.id === current?.picture.id}
      onClick={() => assign(picture)}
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
            onClick={() => attempt(() => assignFromDialog(slot))}
          >
            <FolderOpen /> Load a picture…
          </button>
          <button onClick={() => assign(defaultPicture(slot))}>
            <Undo2 /> Back to the default
          </button>
        </div>
        {shown && (
          <DisplayControls
            picture={shown}
            loaded={shown.id === current?.picture.id ? current : undefined}
          >
            {isOverride(slot, shown) && <span className="badge">This window only</span>}
          </DisplayControls>
        )}
      </div>
      <div className="stack library">
        <section aria-labelledby="own-pictures">
          <h3 id="own-pictures">Your pictures</h3>
          {pictures.length === 0 && (
            <p className="hint">
              Load a picture, or drop one on a character. Several at once become an animation.
            </p>
          )}
          <ul className="tiles plain-list">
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
          <ul className="tiles plain-list">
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
  const current = useStore(spriteSlotOf(slot).current)
  const settings = useStore(spriteSettings)
  const picture = current?.picture ?? defaultPicture(slot)
  return (
    <button
      className="tile"
      data-slot={slot}
      aria-pressed={isPicked}
      onClick={() => pickedSlot.set(slot)}
    >
      <Preview
        frames={current?.frames}
        flipped={displayOptionsOf(picture, settings).mirror !== facesBackward(picture, slot)}
      />
      <span className="name ellipsis">{characterName(slot)}</span>
      {isPicked && <Check className="tick" />}
    </button>
  )
}
