import type { ReactNode } from 'react'
import type { DisplayOptions, PictureRef } from '../../../domain/pictures/sprite-settings'
import { counted } from '../../../domain/words'
import { displayOptionsOf, spriteSettings } from '../../../stage/pictures/settings'
import type { LoadedPicture } from '../../../stage/pictures/SpriteSlot'
import type { DecodedFrames } from '../../../stage/pictures/frames'
import { useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { changeDisplayOptions } from './actions'

interface DisplayControlsProps {
  picture: PictureRef
  /** Its frames, unless it is still loading. */
  loaded: LoadedPicture | undefined
  /** A button beside the name. */
  children: ReactNode
}

function describeFrames({ info, endsMs }: DecodedFrames): string {
  if (!info) return 'Loading…'
  const { format, width, height, truncated } = info
  // A drawing has no pixels of its own.
  const size = format !== 'SVG' && `${width} × ${height}`
  return [format, size, counted(endsMs.length, 'frame'), truncated && 'cut short']
    .filter(Boolean)
    .join(', ')
}

/** What a picture is, and how it is shown on whoever wears it. */
export function DisplayControls({ picture, loaded, children }: DisplayControlsProps): ReactNode {
  const facts = loaded?.frames.info
  const display = displayOptionsOf(picture, useStore(spriteSettings))
  const set = (change: Partial<DisplayOptions>) => (): void =>
    attempt(() => changeDisplayOptions(picture, change))

  return (
    <section className="card look" aria-label="The picture">
      <div className="row">
        <div className="about">
          <h3 className="name" title={picture.name}>
            {picture.name}
          </h3>
          <p className="hint">{loaded ? describeFrames(loaded.frames) : 'Loading…'}</p>
        </div>
        {children}
      </div>
      <div className="row wrap">
        <label>
          <input
            type="checkbox"
            checked={display.mirror}
            onChange={set({ mirror: !display.mirror })}
          />
          Mirror
        </label>
        <label>
          <input
            type="checkbox"
            checked={display.clearBackground}
            onChange={set({ clearBackground: !display.clearBackground })}
          />
          Transparent background
        </label>
      </div>
      <div className="row wrap" role="radiogroup" aria-label="Scaling">
        <label>
          <input
            type="radio"
            name="scaling"
            checked={!display.crisp}
            onChange={set({ crisp: false })}
          />
          Smooth
        </label>
        <label>
          <input
            type="radio"
            name="scaling"
            checked={display.crisp}
            onChange={set({ crisp: true })}
          />
          Crisp, for pixel art
        </label>
      </div>
      <p className="hint" role="status">
        {loaded?.options.clearBackground &&
          facts?.cleared === false &&
          'It has no plain background to clear.'}
      </p>
    </section>
  )
}
