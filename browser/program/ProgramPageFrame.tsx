import { Download, FilePlus, Menu as MenuIcon } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import icon from '../../assets/icons/icon.svg'
import type { Gateway } from '../../renderer/services/gateway'
import { menuItemsFor } from '../../renderer/services/menu-items'
import { useStore } from '../../renderer/ui/store'
import { attempt } from '../../renderer/ui/toasts'
import { About, Confirm } from '../dialogs'
import { chooseFiles } from '../files'
import { Menu, useShortcuts } from '../Menu'
import { usableInPage } from '../menu-items'
import { NotKept } from '../NotKept'
import type { ProgramPageHost } from './ProgramPageHost'
import type { WorkActions } from './WorkActions'
import '../frame.css'

interface ProgramFrameProps {
  host: ProgramPageHost
  gateway: Gateway
  actions: WorkActions
  children: ReactNode
}

/** The bar, the menu and the dialogs around a program's window. */
export function ProgramPageFrame({
  host,
  gateway,
  actions,
  children,
}: ProgramFrameProps): ReactNode {
  const confirmation = useStore(host.window.pendingConfirmation)
  const isRefused = useStore(host.isRefused)
  const [dialog, setDialog] = useState<'menu' | 'about'>()
  const addFiles = (): void => attempt(async () => actions.add(await chooseFiles(true)))
  const download = (): void => attempt(() => actions.download())
  const { File, Run } = menuItemsFor(host, gateway, host.window)
  const menu = usableInPage({
    File: [
      // These two need a folder and a second window.
      File.flat().filter(({ label }) => !/^(Save a Copy|Make an Assignment)/.test(label)),
      [{ label: 'Start Over…', click: () => attempt(() => actions.startOver()) }],
    ],
    Run,
    Help: [[{ label: 'About Tickworld', click: () => setDialog('about') }]],
  })

  useShortcuts(menu)
  useEffect(() => host.window.holdNotices(false), [host])

  return (
    <div className="frame">
      <header className="frame-bar row" data-despite-typing data-single-click>
        <img src={icon} alt="" />
        <strong className="spacer ellipsis">{host.contents.title}</strong>
        <button className="quiet" title="Add pictures, modules or a download" onClick={addFiles}>
          <FilePlus /> Add files
        </button>
        <button
          className="quiet"
          title="Save, and download the files to hand in"
          onClick={download}
        >
          <Download /> Download
        </button>
        <button className="quiet" aria-haspopup="dialog" onClick={() => setDialog('menu')}>
          <MenuIcon /> Menu
        </button>
      </header>
      {isRefused && <NotKept remedy="Press Download" />}
      <div className="frame-page">{children}</div>
      {dialog === 'menu' && <Menu items={menu} onClose={() => setDialog(undefined)} />}
      {dialog === 'about' && <About onClose={() => setDialog(undefined)} />}
      {confirmation && <Confirm {...confirmation} />}
    </div>
  )
}
