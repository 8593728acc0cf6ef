import { X } from 'lucide-react'
import { Suspense, useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Addon, AddonProps } from '../../stage/addon'

interface PanelProps extends AddonProps {
  addon: Addon
  onClose: () => void
}

/** An add-on's panel, with its title and the button that closes it. */
export function Panel({ playback, addon, onClose }: PanelProps): ReactNode {
  const panel = useRef<HTMLElement>(null)
  // On a phone it may open below the docks, out of sight. One with a dock leaves that in view.
  // scrollIntoView would also scroll the page around an embed.
  useLayoutEffect(() => {
    panel.current?.parentElement?.scrollTo({ top: addon.dock ? 0 : panel.current.offsetTop })
  }, [addon])
  return (
    <section ref={panel} className="panel" aria-labelledby="panel-title">
      <header className="row">
        <h2 id="panel-title">{addon.button?.label}</h2>
        <button
          className="quiet"
          aria-label="Close the panel"
          data-despite-typing
          onClick={onClose}
        >
          <X />
        </button>
      </header>
      <Suspense>{addon.Panel && <addon.Panel playback={playback} />}</Suspense>
    </section>
  )
}
