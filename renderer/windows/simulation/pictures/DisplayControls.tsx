import type { ReactNode } from 'react'
import type { DisplayOptions, PictureRef } from '../../../domain/pictures/sprite-settings'
import { counted } from '../../../domain/words'
import {
  changeDisplayOptions,
  displayOptionsOf,
  spriteSettings,
} from '../../../stage/pictures/settings'
import type { LoadedPicture } from '../../../stage/pictures/SpriteSlot'
import type { DecodedFrames } from '../../../stage/pictures/frames'
import { Checkbox } from '../../../ui/controls'
import { useStore } from '../../../ui/store'
import { attempt } from '../../../ui/toasts'

interface DisplayControlsProps {
  picture: PictureRef
  /** Its frames, unless it is still loading. */
  loaded: LoadedPicture | undefined
  /** Shown beside the name. */
  children: ReactNode
}

function describeFrames({ info, endsMs }: DecodedFrames): string {
  if (!info) return 'Loading…'
  const { format, width, height, truncated } = info
  // An SVG has no size in pixels.
  const size = format !== 'SVG' && `${width} × ${height}`
  return [format, size, counted(endsMs.length, 'frame'), truncated && 'cut short']
    .filter(Boolean)
    .join(', ')
}

/** A picture's details, and the controls for its display options. */
export function DisplayControls({ picture, loaded, children }: DisplayControlsProps): ReactNode {
  const info = loaded?.frames.info
  const display = displayOptionsOf(picture, useStore(spriteSettings))
  const change = (options: Partial<DisplayOptions>): void =>
    attempt(() => changeDisplayOptions(picture, options))

  const scaling = (label: string, crisp: boolean): ReactNode => (
    <label className="row">
      <input
        type="radio"
        name="scaling"
        checked={display.crisp === crisp}
        onChange={() => change({ crisp })}
      />
      {label}
    </label>
  )

  return (
    <section className="card display-controls" aria-label="The picture">
      <div className="row">
        <div className="about">
          <h3 className="ellipsis" title={picture.name}>
            {picture.name}
          </h3>
          <p className="hint">{loaded ? describeFrames(loaded.frames) : 'Loading…'}</p>
        </div>
        {children}
      </div>
      <div className="row wrap">
        <Checkbox label="Mirror" value={display.mirror} onChange={(mirror) => change({ mirror })} />
        <Checkbox
          label="Transparent background"
          value={display.clearBackground}
          onChange={(clearBackground) => change({ clearBackground })}
        />
      </div>
      <div className="row wrap" role="radiogroup" aria-label="Scaling">
        {scaling('Smooth', false)}
        {scaling('Crisp, for pixel art', true)}
      </div>
      <p className="hint" role="status">
        {loaded?.options.clearBackground &&
          info?.cleared === false &&
          'It has no plain background to clear.'}
      </p>
    </section>
  )
}
