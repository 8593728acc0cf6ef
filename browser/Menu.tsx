import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { keyName } from '../renderer/domain/keys'
import type { MenuItem } from '../renderer/services/menu-items'
import { focusScene } from '../renderer/stage/Scene'
import { useWindowEvent } from '../renderer/ui/useWindowEvent'
import { isBehindDialog } from '../renderer/ui/dialogs'
import { Dialog } from './dialogs'
import type { PageMenu } from './menu-items'

const MODIFIER = /Mac|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'

export function useShortcuts(menu: PageMenu): void {
  useWindowEvent('keydown', (event) => {
    const held = [
      (event.ctrlKey || event.metaKey) && 'CmdOrCtrl',
      event.altKey && 'Alt',
      event.shiftKey && 'Shift',
    ]
    const pressed = [...held.filter(Boolean), keyName(event)].join('+').toLowerCase()
    const item = Object.values(menu)
      .flat()
      .find(({ accelerator }) => accelerator?.toLowerCase() === pressed)
    if (!item) return
    event.preventDefault()
    if (!event.repeat && !isBehindDialog.get()) item.click()
  })
}

export function Menu({ items, onClose }: { items: PageMenu; onClose: () => void }): ReactNode {
  function choose(item: MenuItem): void {
    // While the dialog is there, nothing else can take the focus.
    flushSync(onClose)
    focusScene()
    item.click()
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="frame-menu">
        {Object.entries(items).map(
          ([name, group]) =>
            group.length > 0 && (
              <section key={name} aria-label={name}>
                <h3>{name}</h3>
                {group.map((item) => (
                  <button key={item.label} className="quiet" onClick={() => choose(item)}>
                    {item.label}
                    {item.accelerator && (
                      <kbd>{item.accelerator.replace('CmdOrCtrl', MODIFIER)}</kbd>
                    )}
                  </button>
                ))}
              </section>
            ),
        )}
      </div>
      <p className="hint">
        The desktop app marks a class, sets up a study, and makes web pages for studies and
        programs.
      </p>
    </Dialog>
  )
}
