import type { BrowserWindow } from 'electron'
import type { SceneLaunch } from '../../renderer/bridge/scene-channels'
import { findSimulation } from '../../renderer/simulations'
import { openWindow } from '../windows'
import { freshRun, launchFor } from '../workbench/run-files'

/** How a simulation's window was asked for. The page learns the launch, and never the paths. */
export interface SceneRequest {
  readonly launch: SceneLaunch
  /** A file for each slot named by `--sprite`. */
  readonly sprites?: Readonly<Record<string, string>>
  /** Where `--record` writes. */
  readonly record?: string
}

const requests = new WeakMap<BrowserWindow, SceneRequest>()

export function openScene(request: SceneRequest): BrowserWindow {
  const simulation = findSimulation(request.launch.simulation)
  const size = simulation.size(request.launch.script.params)
  const window = openWindow({
    page: 'simulation',
    title: `${simulation.title} – Tickworld`,
    size,
    fixedKind: simulation.id,
  })
  requests.set(window, request)
  return window
}

export function openFreshScene(id: string): BrowserWindow {
  return openScene({ launch: launchFor(freshRun(id)) })
}

/** What the window shows if its page has to be opened again. */
export function relaunchWith(window: BrowserWindow, launch: SceneLaunch): void {
  requests.set(window, { ...requireScene(window), launch })
}

/** Undefined for a window that shows no simulation. */
export function sceneRequestOf(window: BrowserWindow): SceneRequest | undefined {
  return requests.get(window)
}

export function requireScene(window: BrowserWindow): SceneRequest {
  const request = requests.get(window)
  if (!request) throw new Error('This window shows no simulation.')
  return request
}
