import type { Playback } from '../renderer/domain/engine/playback'
import { freshScript } from '../renderer/domain/engine/run'
import { writeRunFile, type SavedRun } from '../renderer/domain/engine/run-file'
import { fittingPart } from '../renderer/domain/engine/scripts'
import { readLink, writeLink } from '../renderer/services/page/link'
import type { Launch, SimulationSubject, Subject } from '../renderer/services/host'
import { parseRun } from '../renderer/services/runs/run-files'
import { subjectFor } from '../renderer/services/subjects'
import { findSimulation } from '../renderer/simulations'
import { ownSubject } from './contents'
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

/** Throws where the link is bad. */
export function subjectOfLink(link: string): Subject {
  if (link === '') return ownSubject()
  if (link === 'launcher' || link === 'trials') return { page: link }
  const { tick, ...run } = readLink(link, findSimulation)
  const replayOf = run.script.inputs.length > 0 ? 'A shared run' : undefined
  return subjectAt(run, { tick, replayOf, inspect: tick > 0 || replayOf !== undefined })
}

/** Keeps a visit's run through a reload of this tab. Where that is refused, the link brings its set-up back. */
export function remember(visit: string, { simulation, run, inspected, replayOf }: Playback): void {
  const text = writeRunFile({ simulation, script: fittingPart(run.script, run.length) })
  const place: Place = { tick: run.tick, inspect: inspected, replayOf }
  unlessRefused(() => sessionStorage.setItem(`tickworld/${visit}`, JSON.stringify([text, place])))
}

export function remembered(visit: string): Subject | undefined {
  return unlessRefused(() => {
    const [text, place] = JSON.parse(sessionStorage.getItem(`tickworld/${visit}`) ?? '') as [
      string,
      Place,
    ]
    return subjectAt(parseRun('The run', text), place)
  })
}
