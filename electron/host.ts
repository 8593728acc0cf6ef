import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'
import type { ProgramHost } from '../renderer/programs/services/program-host'
import {
  TOOLBAR_HEIGHT,
  type Host,
  type Worksheet,
  type WindowRoute,
} from '../renderer/services/host'
import { settingsIn } from '../renderer/services/settings'
import { findSimulation } from '../renderer/simulations'
import { DesktopWindow } from './DesktopWindow'
import { folderAt } from './disk'
import { bringToFront, openWindow, type WindowOptions } from './windows'
// oxlint-disable-next-line import/default -- the build makes this export
import startWorkbookWorker from './workbook-worker?nodeWorker'

const SINGLE_WINDOWS = {
  launcher: { title: 'Tickworld', size: { width: 940, height: 620 } },
  trials: { title: 'Trials – Tickworld', size: { width: 1240, height: 700 } },
  study: { title: 'Midpoint Study – Tickworld', size: { width: 1040, height: 690 } },
  programs: { title: 'Your Programs – Tickworld', size: { width: 760, height: 450 } },
}

function optionsFor(route: WindowRoute): WindowOptions {
  const { page } = route
  if (page === 'program') {
    const { main, student } = route.submission
    const title = [...new Set([main, student]), 'Tickworld'].join(' – ')
    return { page, title, size: { width: 1054, height: 660 }, fixedSizeKey: page }
  }
  if (page === 'assignment')
    return { page, title: 'Make an Assignment – Tickworld', size: { width: 900, height: 700 } }
  if (page === 'class')
    return { page, title: `${route.name} – Tickworld`, size: { width: 1320, height: 700 } }
  if (page !== 'simulation') return { page, ...SINGLE_WINDOWS[page] }
  const simulation = findSimulation(route.launch.simulation)
  const scene = simulation.size(route.launch.script.params)
  const size = { ...scene, height: scene.height + TOOLBAR_HEIGHT }
  const title = [route.launch.replayOf, simulation.title, 'Tickworld'].filter(Boolean).join(' – ')
  return { page, title, size, fixedSizeKey: simulation.id }
}

/** The services' Host on a desktop. */
export class DesktopHost implements Host {
  readonly data = folderAt(app.getPath('userData'))
  readonly #settings = settingsIn(this)
  /** Warnings from before the first window. */
  readonly #warnings: string[] = []

  windows(): DesktopWindow[] {
    return BrowserWindow.getAllWindows().flatMap((native) => DesktopWindow.of(native) ?? [])
  }

  open(route: WindowRoute): DesktopWindow {
    const isSingle = route.page in SINGLE_WINDOWS
    const shown = isSingle && this.windows().find((other) => other.route.page === route.page)
    if (shown) {
      bringToFront(shown.native)
      return shown
    }
    const window = new DesktopWindow(openWindow(optionsFor(route), this.#settings), route)
    for (const text of this.#warnings.splice(0)) window.send('toast', { kind: 'warning', text })
    return window
  }

  blankPage(kind = 'page'): Promise<string> {
    return readFile(join(app.getAppPath(), 'out', kind, 'index.html'), 'utf8')
  }

  async programHost(): Promise<ProgramHost> {
    return (await import('./programs/host')).programHost
  }

  async routeOfProgramRun(name: string, text: string): Promise<WindowRoute> {
    return (await import('../renderer/programs/services/opening')).routeOfSavedRun(name, text)
  }

  async workbookOf(sheets: Worksheet[]): Promise<Uint8Array> {
    const worker = startWorkbookWorker({ workerData: sheets })
    const [bytes] = (await once(worker, 'message')) as [Uint8Array]
    return bytes
  }

  warn(text: string): void {
    const window = DesktopWindow.of(BrowserWindow.getFocusedWindow()) ?? this.windows()[0]
    if (window) window.send('toast', { kind: 'warning', text })
    else this.#warnings.push(text)
  }

  print(line: string): void {
    console.log(line)
  }

  printError(line: string): void {
    console.error(`tickworld: ${line}`)
  }

  fail(line: string): void {
    this.printError(line)
    // Electron's quit ignores process.exitCode.
    app.once('quit', () => app.exit(1))
  }
}
