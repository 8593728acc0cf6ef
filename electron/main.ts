import { app } from 'electron'
import { messageOf } from '../renderer/domain/errors'
import { gatewayOf } from '../renderer/services/gateway'
import {
  finishChangeAfterCrash,
  offerResumeAfterCrash,
} from '../renderer/study/services/crash-marker'
import { ownArguments } from './cli/open'
import { exitCodeAfter } from './cli/output'
import { checkNamedDataFolder, leaveTemporaryFolder, writeFaultOf } from './data-folder'
import type { DesktopWindow } from './DesktopWindow'
import { DesktopHost } from './host'
import { connectPages } from './ipc'
import { removeLeftovers } from './leftovers'
import { installMenu } from './menu'
import { runAgainHeadless } from './programs/headless'
import { declareScheme, servePages } from './protocol'
import { harden } from './security'
import { DESKTOP_SERVICES } from './services'
import { LAUNCHER, openingFor, thisStart, type Opening, type Start } from './start-arguments'

leaveTemporaryFolder()
const host = new DesktopHost()

function show({ route, problem }: Opening): DesktopWindow {
  const window = host.open(route)
  if (route.page === 'study' && route.opened) window.send('studyOpened', route.opened)
  if (problem) window.send('toast', { kind: 'error', text: problem })
  return window
}

async function prepare(): Promise<void> {
  await app.whenReady()
  const gateway = gatewayOf(DESKTOP_SERVICES, host)
  harden()
  servePages()
  connectPages(host, gateway)
  installMenu(host, gateway)
}

async function check(args: readonly string[]): Promise<number> {
  return runAgainHeadless() ?? (await import('./programs/check-command')).runCheckCommand(args)
}

async function start(): Promise<void> {
  // These must be in place before the app is ready, and so before the first await.
  checkNamedDataFolder()
  declareScheme()
  // Windows groups a window with its pinned shortcut by this, the appId in electron-builder.yml.
  if (process.platform === 'win32' && app.isPackaged)
    app.setAppUserModelId('org.tickworld.Tickworld')
  const args = ownArguments(thisStart().args)
  if (args[0] === 'check') return process.exit(await check(args))
  const prepared = prepare()
  // A click on the Dock. It can also come with the start, which opens a window of its own.
  app.once('browser-window-created', () =>
    app.on('activate', () => host.windows().length === 0 && host.open(LAUNCHER)),
  )
  async function serve(other: Start): Promise<void> {
    await prepared
    const refusal = (error: unknown): Opening => ({ route: LAUNCHER, problem: messageOf(error) })
    show(await openingFor(other).catch(refusal))
  }
  // macOS tells of a double-clicked file by this event, before the app is ready, and not in argv.
  let isForFile = false
  app.on('open-file', (event, path) => {
    event.preventDefault()
    isForFile = true
    void serve({ args: ['open', path], folder: '.' })
  })
  app.on('second-instance', (_event, _argv, _folder, other) => void serve(other as Start))

  const opening = await openingFor(thisStart())
  const { route } = opening
  const once = route.page === 'simulation' && route.launch.once
  // A second start's argv may arrive reordered, so it hands over its own copy.
  if (!once && !app.requestSingleInstanceLock({ ...thisStart() })) {
    // The lock is a file in the data folder, so it also fails where nothing can be written.
    const fault = writeFaultOf(host.data)
    if (!fault) return app.quit()
    host.printError(fault)
    host.warn(fault)
  }
  removeLeftovers(host.data.place)
  if (!once) void finishChangeAfterCrash(host)
  app.on('window-all-closed', () => (once || process.platform !== 'darwin') && app.quit())
  await prepared
  if (isForFile && route.page === 'launcher') return offerResumeAfterCrash(host)
  const { webContents } = show(opening).native
  // While the page reads its code, the services that it will ask first are loaded here.
  if (route.page === 'simulation')
    webContents.once('did-navigate', () => {
      for (const name of ['simulation', 'pictures', 'sound'] as const) void DESKTOP_SERVICES[name]()
    })
  if (route.page === 'launcher') offerResumeAfterCrash(host)
}

// Results are printed, and whoever started the app may have stopped reading.
process.stdout.on('error', () => {})
start().catch((error: unknown) => app.exit(exitCodeAfter(error)))
