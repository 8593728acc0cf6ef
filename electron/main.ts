import { app } from 'electron'
import { messageOf } from '../renderer/domain/errors'
import { createGateway, type Gateway } from '../renderer/services/gateway'
import {
  finishChangeAfterCrash,
  offerResumeAfterCrash,
} from '../renderer/study/services/crash-marker'
import { ownArguments } from './cli/open'
import { exitCodeAfter } from './cli/output'
import { checkNamedDataFolder, leaveTemporaryFolder, storageErrorOf } from './data-folder'
import type { DesktopWindow } from './DesktopWindow'
import { DesktopHost } from './host'
import { connectPages } from './ipc'
import { removeLeftovers } from './leftovers'
import { installMenu } from './menu'
import { runAgainHeadless } from './programs/headless'
import { declareScheme, servePages } from './protocol'
import { restrictPages } from './security'
import { DESKTOP_SERVICES } from './services'
import {
  LAUNCHER,
  requestedWindow,
  currentInvocation,
  type RequestedWindow,
  type Invocation,
} from './start-arguments'

leaveTemporaryFolder()
const host = new DesktopHost()

function show({ route, problem }: RequestedWindow): DesktopWindow {
  const window = host.open(route)
  if (route.page === 'study' && route.opened) window.send('studyOpened', route.opened)
  if (problem) window.send('toast', { kind: 'error', text: problem })
  return window
}

async function prepare(): Promise<Gateway> {
  await app.whenReady()
  const gateway = createGateway(DESKTOP_SERVICES, host)
  restrictPages()
  servePages()
  connectPages(host, gateway)
  installMenu(host, gateway)
  return gateway
}

async function runHeadless(args: readonly string[]): Promise<number> {
  return runAgainHeadless() ?? (await import('./programs/commands')).runProgramCommand(args)
}

async function start(): Promise<void> {
  // These must be in place before the app is ready, and so before the first await.
  checkNamedDataFolder()
  declareScheme()
  // Windows groups a window with its pinned shortcut by this, the appId in electron-builder.yml.
  if (process.platform === 'win32' && app.isPackaged)
    app.setAppUserModelId('org.tickworld.Tickworld')
  const args = ownArguments(currentInvocation().args)
  if (['check', 'page', 'run'].includes(args[0] ?? '')) return process.exit(await runHeadless(args))
  const prepared = prepare()
  // A click on the Dock. It can also come with the start, which opens a window of its own.
  app.once('browser-window-created', () =>
    app.on('activate', () => host.windows().length === 0 && host.open(LAUNCHER)),
  )
  async function openInvocation(invocation: Invocation): Promise<void> {
    await prepared
    const launcherWithError = (error: unknown): RequestedWindow => ({
      route: LAUNCHER,
      problem: messageOf(error),
    })
    show(await requestedWindow(invocation).catch(launcherWithError))
  }
  // macOS tells of a double-clicked file by this event, before the app is ready, and not in argv.
  let isForFile = false
  app.on('open-file', (event, path) => {
    event.preventDefault()
    isForFile = true
    void openInvocation({ args: ['open', path], folder: '.' })
  })
  app.on(
    'second-instance',
    (_event, _argv, _folder, invocation) => void openInvocation(invocation as Invocation),
  )

  const requested = await requestedWindow(currentInvocation())
  const { route } = requested
  const once = route.page === 'simulation' && route.launch.once
  // A second instance's argv may arrive reordered, so it hands over its own copy.
  if (!once && !app.requestSingleInstanceLock({ ...currentInvocation() })) {
    // The lock is a file in the data folder, so it also fails where nothing can be written.
    const storageError = storageErrorOf(host.data)
    if (!storageError) return app.quit()
    host.printError(storageError)
    host.warn(storageError)
  }
  removeLeftovers(host.data.path)
  if (!once) void finishChangeAfterCrash(host)
  app.on('window-all-closed', () => (once || process.platform !== 'darwin') && app.quit())
  const gateway = await prepared
  if (isForFile && route.page === 'launcher') return offerResumeAfterCrash(host)
  const window = show(requested)
  const { webContents } = window.native
  // The page will ask this too. Asking first starts the interpreter while the page loads.
  if (route.page === 'program') void gateway(window, 'program:getLaunch')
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
