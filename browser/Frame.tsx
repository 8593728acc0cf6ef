import { ArrowLeft, Maximize, Menu as MenuIcon } from 'lucide-react'
import { Activity, useEffect, useState, type ReactNode } from 'react'
import icon from '../assets/icons/icon.svg'
import type { Gateway } from '../renderer/services/gateway'
import { useStore } from '../renderer/ui/store'
import { About, Confirm } from './dialogs'
import type { BrowserHost } from './BrowserHost'
import { Menu, useShortcuts } from './Menu'
import { menuOf } from './menu-items'
import { NotKept } from './NotKept'
import { useOneClickPerPage } from './useOneClickPerPage'
import type { LoadedPage } from './Router'
import { isSessionRefused } from './session'
import './frame.css'

function titleOf(shown: LoadedPage | undefined): string {
  return shown?.playback?.simulation.title ?? (shown?.route.page === 'trials' ? 'Trials' : '')
}

/** What a desktop's window has around its page: a title, a menu and dialogs. */
export function Frame({ host, gateway }: { host: BrowserHost; gateway: Gateway }): ReactNode {
  const shown = useStore(host.router.shown)
  const confirmation = useStore(host.window.pendingConfirmation)
  const [dialog, setDialog] = useState<'menu' | 'about'>()
  const [trials, setTrials] = useState<LoadedPage>()
  const isTrials = shown?.route.page === 'trials'
  if (isTrials && !trials) setTrials(shown)
  const menu = menuOf(host, gateway, () => setDialog('about'))
  const title = titleOf(shown)

  useShortcuts(menu)
  useOneClickPerPage([shown?.id, dialog, confirmation?.message].join())
  useEffect(() => {
    document.title = [title, 'Tickworld'].filter(Boolean).join(' – ')
    host.window.holdNotices(false)
  }, [host, shown, title])

  return (
    <div className="frame">
      <header className="frame-bar row" data-despite-typing>
        {shown?.isInner && (
          <button
            className="quiet"
            aria-label="Back"
            title="Back"
            data-single-click
            onClick={() => host.router.back()}
          >
            <ArrowLeft />
          </button>
        )}
        <button
          className="quiet"
          aria-label="All simulations"
          title="All simulations"
          onClick={() => host.open({ page: 'launcher' })}
        >
          <img src={icon} alt="" />
        </button>
        <strong className="spacer ellipsis">{title}</strong>
        {document.fullscreenEnabled && (
          <button
            className="quiet"
            aria-label="Full screen"
            title="Full screen"
            onClick={() => host.window.setFullScreen(!document.fullscreenElement)}
          >
            <Maximize />
          </button>
        )}
        <button className="quiet" aria-haspopup="dialog" onClick={() => setDialog('menu')}>
          <MenuIcon /> Menu
        </button>
      </header>
      {isSessionRefused && <NotKept remedy="Save it" />}
      <div className="frame-page">
        {shown && !isTrials && <shown.default key={shown.id} />}
        {/* Its settings and results wait while one of its trials is watched. */}
        {trials && (
          <Activity mode={isTrials ? 'visible' : 'hidden'}>
            <trials.default />
          </Activity>
        )}
      </div>
      {dialog === 'menu' && <Menu items={menu} onClose={() => setDialog(undefined)} />}
      {dialog === 'about' && <About onClose={() => setDialog(undefined)} />}
      {confirmation && <Confirm {...confirmation} />}
    </div>
  )
}
