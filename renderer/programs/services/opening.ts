import { newSeed } from '../../domain/engine/random'
import type { ClassSubject, Host, ProgramSubject } from '../../services/host'
import { withoutModules } from './find-submissions'
import type { HandIn, ProgramMachine } from './program-host'

export async function machineOf(host: Host): Promise<ProgramMachine> {
  if (!host.programMachine) throw new Error('Students’ programs need the desktop app.')
  return host.programMachine()
}

/** One hand-in is run, and several are a class. */
export function subjectOfHandIns(
  handIns: readonly HandIn[],
  name: string,
  seed = newSeed(),
): ProgramSubject | ClassSubject {
  const [handIn, second] = handIns
  return handIn && !second ? { page: 'program', handIn, seed } : { page: 'class', name, handIns }
}

/** Opens files, folders and zips that the user chose. */
export async function openPlaces(host: Host, places: readonly string[]): Promise<void> {
  const machine = await machineOf(host)
  const found = await Promise.all(places.map((place) => machine.handInsAt(place)))
  const name = places.length > 1 ? 'Hand-ins' : places[0]?.split(/[\\/]/).findLast(Boolean)
  if (name) host.open(subjectOfHandIns(await withoutModules(found.flat()), name))
}
