import { useState } from 'react'
import type { Addon } from '../../stage/addon'

export interface OpenAddons {
  /** The latest first. */
  readonly open: readonly Addon[]
  /** The one whose panel shows. */
  readonly front: Addon | undefined
  readonly toggle: (addon: Addon) => void
}

/**
 * One panel shows at a time. An add-on with a dock stays open behind another add-on's panel, so
 * that a paused run stays paused.
 */
export function useOpenAddons(atFirst: () => readonly Addon[]): OpenAddons {
  const [open, setOpen] = useState(atFirst)
  const frontOf = (addons: readonly Addon[]): Addon | undefined => addons.find(({ Panel }) => Panel)

  function toggle(addon: Addon): void {
    setOpen((now) => {
      const others = now.filter((other) => other !== addon)
      if (addon.Panel ? addon === frontOf(now) : now.includes(addon)) return others
      return [addon, ...others.filter(({ Panel, dock }) => !addon.Panel || !Panel || dock)]
    })
  }

  return { open, front: frontOf(open), toggle }
}
