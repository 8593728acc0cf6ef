import type { ReactNode } from 'react'
import type { Addon, AddonProps } from '../../stage/addon'
import { focusScene } from '../../stage/Scene'

interface ToolbarProps extends AddonProps {
  addons: readonly Addon[]
  open: readonly Addon[]
  toggle: (addon: Addon) => void
}

/** The row of buttons above the scene, which leads to everything else. */
export function Toolbar({ playback, addons, open, toggle }: ToolbarProps): ReactNode {
  return (
    <nav
      className="toolbar"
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
        ({ id, ToolButton }) => ToolButton && <ToolButton key={id} playback={playback} />,
      )}
    </nav>
  )
}
