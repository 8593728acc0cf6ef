import { app, BrowserWindow } from 'electron'
import { messageOf } from '../renderer/domain/errors'
import { exitCodeAfter } from './cli/failure'
import type { Feature } from './feature'
import { openGateway, tell } from './ipc'
import { showLauncher } from './launcher'
import { installMenu } from './menu'
import { declareScheme, servePages } from './protocol'
import { openScene } from './scene/scene-windows'
import { harden } from './security'
import { thisStart, understand, type Start, type Wish } from './wishes'

const features = Object.values(
  import.meta.glob<Feature>('./*/feature.ts', { eager: true, import: 'default' }),
)

function grant({ request, problem }: Wish): void {
  if (request) return void openScene(request)
  const launcher = showLauncher()
  if (problem) tell(launcher, 'error', problem)
}

async function prepare(): Promise<void> {
  await app.whenReady()
  harden()
  servePages()
  openGateway()
  for (const feature of features) feature.register()
  installMenu(features)
  app.on('activate', () => BrowserWindow.getAllWindows().length === 0 && showLauncher())
}

async function start(): Promise<void> {
  // These must be in place before the app is ready, and so before the first await.
  declareScheme()
  const prepared = prepare()
  async function serve(other: Start): Promise<void> {
    await prepared
    grant(await understand(other).catch((error: unknown) => ({ problem: messageOf(error) })))
  }
  app.on('open-file', (event, path) => {
    event.preventDefault()
    void serve({ args: ['open', path], folder: '.' })
  })
  app.on('second-instance', (_event, _argv, _folder, other) => void serve(other as Start))

  const wish = await understand(thisStart())
  const once = wish.request?.launch.once ?? false
  // A second start's argv may arrive reordered, so it hands over its own copy.
  if (!once && !app.requestSingleInstanceLock({ ...thisStart() })) return app.quit()
  app.on('window-all-closed', () => (once || process.platform !== 'darwin') && app.quit())
  await prepared
  grant(wish)
}

// Results are printed, and whoever started the app may have stopped reading.
process.stdout.on('error', () => {})
start().catch((error: unknown) => app.exit(exitCodeAfter(error)))
