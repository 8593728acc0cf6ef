import type { Playback } from '../renderer/domain/engine/playback'
import { freshScript } from '../renderer/domain/engine/run'
import { writeRunFile, type SavedRun } from '../renderer/domain/engine/run-file'
import { fittingPart } from '../renderer/domain/engine/scripts'
import { readLink, writeLink } from '../renderer/services/page/link'
import { splitLink } from '../renderer/services/page/link-text'
import type { Launch, SimulationSubject, Subject } from '../renderer/services/host'
import { parseRun } from '../renderer/services/runs/run-files'
import { subjectFor } from '../renderer/services/subjects'
import { findSimulation } from '../renderer/simulations'
import { ownSubject } from './contents'
import { session } from './session'
import { unlessRefused } from './storage'

type Place = Pick<Launch, 'tick' | 'inspect' | 'replayOf'>

function subjectAt(run: SavedRun, place: Place): SimulationSubject {
  const { page, launch } = subjectFor(run)
  return { page, launch: { ...launch, ...place } }
}

export function setUpLink({ simulation, script: { params, seed } }: SavedRun): string {
  return writeLink({ simulation, script: freshScript(params, seed), tick: 0 })
}

/** What follows the `#` while this is shown. */
export function linkOf(subject: Subject): string {
  if (subject.page !== 'simulation') return subject.page
  return setUpLink({
    simulation: findSimulation(subject.launch.simulation),
    script: subject.launch.script,
  })
}

const ENDS_AT_HASH = 'This link ends at its #, so it may have been cut short.'
const CHANGED =
  'This link was changed after it was copied, so it may not show the run that was shared.'

/** Throws if the link is bad, and warns if it may not be the one that was sent. */
export function subjectOfLink(link: string | undefined, warn: (text: string) => void): Subject {
  if (link === '') warn(ENDS_AT_HASH)
  if (!link) return ownSubject()
  const { name, values } = splitLink(link)
  if (name === '' && Object.keys(values).length === 0) return ownSubject()
  if (name === 'launcher' || name === 'trials') return { page: name }
  const { tick, isChanged, ...run } = readLink(link, findSimulation)
  if (isChanged) warn(CHANGED)
  const replayOf = run.script.inputs.length > 0 ? 'A shared run' : undefined
  return subjectAt(run, { tick, replayOf, inspect: tick > 0 || replayOf !== undefined })
}

/** Keeps a visit's run through a reload of this tab. Where that is refused, the link brings its set-up back. */
export function remember(visit: string, playback: Playback): void {
  session.keep(visit, () => {
    const { simulation, run, inspected, replayOf } = playback
    const text = writeRunFile({ simulation, script: fittingPart(run.script, run.length) })
    return [text, { tick: run.tick, inspect: inspected, replayOf } satisfies Place]
  })
}

export function remembered(visit: string): Subject | undefined {
  return unlessRefused(() => {
    const [text, place] = session.restore(visit) as [string, Place]
    return subjectAt(parseRun('The run', text), place)
  })
}
