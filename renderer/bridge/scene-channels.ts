import * as z from 'zod'
import type { Script } from '../domain/engine/run'
import { channel } from './channel'

/** What a simulation's window starts with. */
export interface SceneLaunch {
  readonly simulation: string
  readonly script: Script
  /** Play one run, print its result and exit. */
  readonly once: boolean
  /** Start paused, with the workbench open. */
  readonly inspect: boolean
  /** Keep the file named by `--record` up to date. */
  readonly record?: boolean
}

const pixels = z.int().min(0).max(2000)

export const openSimulation = channel()('scene:open', z.string())
export const getSceneLaunch = channel<SceneLaunch>()('scene:launch', z.void())
export const printResult = channel()('scene:print', z.string().max(200))
export const endProgram = channel()('scene:end', z.void())

/** Grows the window beyond the scene, for panels. All zeros shrinks it back. */
export const makeRoom = channel()(
  'scene:room',
  z.object({ right: pixels, below: pixels, minHeight: pixels }),
)

/** Offers a balloon time for these settings, and answers with the best so far. */
export const offerBalloonTime = channel<number>()(
  'balloon:time',
  z.object({ params: z.record(z.string(), z.number()), seconds: z.number().min(0) }),
)
