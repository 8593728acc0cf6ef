import type { Playback } from '../renderer/domain/engine/playback'
import { freshScript } from '../renderer/domain/engine/run'
import { writeRunFile, type SavedRun } from '../renderer/domain/engine/run-file'
import { fittingPart } from '../renderer/domain/engine/scripts'
import { readLink, writeLink } from '../renderer/services/page/link'
import { splitLink } from '../renderer/services/page/link-text'
import type { Launch, SimulationRoute, WindowRoute } from '../renderer/services/host'
import { parseRun } from '../renderer/services/runs/run-files'
import { routeFor } from '../renderer/services/routes'
import { findSimulation } from '../renderer/simulations'
import { embeddedRoute } from './contents'
import { session } from './session'
import { unlessRefused } from './storage'

type ReplayPosition = Pick<Launch, 'tick' | 'inspect' | 'replayOf'>

function routeAt(run: SavedRun, position: ReplayPosition): SimulationRoute {
  const { page, launch } = routeFor(run)
  return { page, launch: { ...launch, ...position } }
}

export function setUpLink({ simulation, script: { params, seed } }: SavedRun): string {
  return writeLink({ simulation, script: freshScript(params, seed), tick: 0 })
}

/** The address's fragment for this route, without the `#`. */
export function linkOf(route: WindowRoute): string {
  if (route.page !== 'simulation') return route.page
  return setUpLink({
    simulation: findSimulation(route.launch.simulation),
    script: route.launch.script,
  })
}

const ENDS_AT_HASH = 'This link ends at its #, so it may have been cut short.'
const CHANGED =
  'This link was changed after it was copied, so it may not show the run that was shared.'

/** Throws if the link is bad, and warns if it may not be the one that was sent. */
export function routeOfLink(link: string | undefined, warn: (text: string) => void): WindowRoute {
  if (link === '') warn(ENDS_AT_HASH)
  if (!link) return embeddedRoute()
  const { name, values } = splitLink(link)
  if (name === '' && Object.keys(values).length === 0) return embeddedRoute()
  if (name === 'launcher' || name === 'trials') return { page: name }
  const { tick, isChanged, ...run } = readLink(link, findSimulation)
  if (isChanged) warn(CHANGED)
  const replayOf = run.script.inputs.length > 0 ? 'A shared run' : undefined
  return routeAt(run, { tick, replayOf, inspect: tick > 0 || replayOf !== undefined })
}

/** Keeps a history entry's run through a reload of this tab. Where that is refused, the link brings its set-up back. */
export function keepRunForReload(entryId: string, playback: Playback): void {
  session.keep(entryId, () => {
    const { simulation, run, inspected, replayOf } = playback
    const text = writeRunFile({ simulation, script: fittingPart(run.script, run.length) })
    return [text, { tick: run.tick, inspect: inspected, replayOf } satisfies ReplayPosition]
  })
}

export function restoredRoute(entryId: string): WindowRoute | undefined {
  return unlessRefused(() => {
    const [text, position] = session.restore(entryId) as [string, ReplayPosition]
    return routeAt(parseRun('The run', text), position)
  })
}
