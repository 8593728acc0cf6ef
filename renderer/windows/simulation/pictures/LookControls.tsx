import type { ReactNode } from 'react'
import type { Look, Picture } from '../../../domain/pictures/wardrobe'
import { counted } from '../../../domain/words'
import { lookOf, wardrobe } from '../../../stage/pictures/choices'
import type { Worn } from '../../../stage/pictures/Costume'
import type { Frames } from '../../../stage/pictures/frames'
import { useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { changeLook } from './actions'

interface LookControlsProps {
  picture: Picture
  /** Its frames, unless it is still loading. */
  worn: Worn | undefined
  /** A button beside the name. */
  children: ReactNode
}

function aboutFrames({ facts, endsMs }: Frames): string {
  if (!facts) return 'Loading…'
  const { format, width, height, cutShort } = facts
  // A drawing has no pixels of its own.
  const size = format !== 'SVG' && `${width} × ${height}`
  return [format, size, counted(endsMs.length, 'frame'), cutShort && 'cut short']
    .filter(Boolean)
    .join(', ')
}

/** What a picture is, and how it is shown on whoever wears it. */
export function LookControls({ picture, worn, children }: LookControlsProps): ReactNode {
  const facts = worn?.frames.facts
  const look = lookOf(picture, useStore(wardrobe))
  const set = (change: Partial<Look>) => (): void => attempt(() => changeLook(picture, change))

  return (
    <section className="card look" aria-label="The picture">
      <div className="row">
        <div className="about">
          <h3 className="name" title={picture.name}>
            {picture.name}
          </h3>
          <p className="hint">{worn ? aboutFrames(worn.frames) : 'Loading…'}</p>
        </div>
        {children}
      </div>
      <div className="row wrap">
        <label>
          <input type="checkbox" checked={look.mirror} onChange={set({ mirror: !look.mirror })} />
          Mirror
        </label>
        <label>
          <input
            type="checkbox"
            checked={look.clearBackground}
            onChange={set({ clearBackground: !look.clearBackground })}
          />
          Transparent background
        </label>
      </div>
      <div className="row wrap" role="radiogroup" aria-label="Scaling">
        <label>
          <input
            type="radio"
            name="scaling"
            checked={!look.crisp}
            onChange={set({ crisp: false })}
          />
          Smooth
        </label>
        <label>
          <input type="radio" name="scaling" checked={look.crisp} onChange={set({ crisp: true })} />
          Crisp, for pixel art
        </label>
      </div>
      <p className="hint" role="status">
        {worn?.recipe.clearBackground &&
          facts?.cleared === false &&
          'It has no plain background to clear.'}
      </p>
    </section>
  )
}
