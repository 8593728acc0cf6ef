import type { ReactNode } from 'react'
import type { Look } from '../../../domain/pictures/wardrobe'
import { counted } from '../../../domain/words'
import { lookOf, wardrobe } from '../../../stage/pictures/choices'
import type { Worn } from '../../../stage/pictures/Costume'
import { useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'
import { changeLook } from './actions'

interface LookControlsProps {
  worn: Worn
  /** A button beside the name. */
  children: ReactNode
}

/** What a picture is, and how it is shown on whoever wears it. */
export function LookControls({ worn, children }: LookControlsProps): ReactNode {
  const { picture, recipe, frames } = worn
  const { facts } = frames
  const look = lookOf(picture, useStore(wardrobe))
  const set = (change: Partial<Look>) => (): void => attempt(() => changeLook(picture, change))

  return (
    <section className="card look" aria-label="The picture">
      <div className="row">
        <div className="about">
          <h3 className="name" title={picture.name}>
            {picture.name}
          </h3>
          <p className="hint">
            {facts
              ? `${facts.format}, ${facts.width} × ${facts.height}, ${counted(frames.endsMs.length, 'frame')}`
              : 'Loading…'}
            {facts?.cutShort && ', cut short'}
          </p>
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
        {recipe.clearBackground &&
          facts?.cleared === false &&
          'It has no plain background to clear.'}
      </p>
    </section>
  )
}
