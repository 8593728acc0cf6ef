import { newSeed } from '../../domain/engine/random'
import type { Host } from '../../services/host'
import { withoutModules } from './find-submissions'
import type { ClassRoute, ProgramHost, ProgramRoute, Submission } from './program-host'

export async function programHostOf(host: Host): Promise<ProgramHost> {
  if (!host.programHost) throw new Error('Students’ programs need the desktop app.')
  return host.programHost()
}

/** One submission is run, and several are a class. */
export function routeOfSubmissions(
  submissions: readonly Submission[],
  name: string,
  seed = newSeed(),
): ProgramRoute | ClassRoute {
  const [submission, second] = submissions
  return submission && !second
    ? { page: 'program', submission, seed }
    : { page: 'class', name, submissions }
}

/** Opens files, folders and zips that the user chose. */
export async function openPaths(host: Host, paths: readonly string[]): Promise<void> {
  const programHost = await programHostOf(host)
  const found = await Promise.all(paths.map((path) => programHost.findSubmissionsAt(path)))
  const name = paths.length > 1 ? 'Submissions' : paths[0]?.split(/[\\/]/).findLast(Boolean)
  if (name) host.open(routeOfSubmissions(await withoutModules(found.flat()), name))
}
