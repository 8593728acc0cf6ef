import type { ReactNode } from 'react'
import type { Addon, AddonProps } from '../../stage/addon'
import { focusScene } from '../../stage/Scene'

interface CornerProps extends AddonProps {
  addons: readonly Addon[]
  open: readonly Addon[]
  toggle: (addon: Addon) => void
}

/** The small buttons that lead to everything else. */
export function Corner({ playback, addons, open, toggle }: CornerProps): ReactNode {
  return (
    <nav
      className="corner"
      aria-label="Tools"
      data-despite-typing
      // After a click by pointer, Enter and Space are still the scene's.
      onClick={({ detail }) => detail > 0 && focusScene()}
    >
      {addons.map(
        (addon) =>
          addon.button && (
            <button
              key={addon.id}
              title={addon.button.label}
              aria-pressed={open.includes(addon)}
              onClick={() => toggle(addon)}
            >
              <addon.button.Icon /> {addon.button.label}
            </button>
          ),
      )}
      {addons.map(
        ({ id, CornerButton }) => CornerButton && <CornerButton key={id} playback={playback} />,
      )}
    </nav>
  )
}
