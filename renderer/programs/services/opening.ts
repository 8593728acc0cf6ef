import { newSeed } from '../../domain/engine/random'
import type { Host, HostWindow } from '../../services/host'
import { withoutModules } from './find-submissions'
import { routeOfAssignment } from './making/assignment-route'
import { isAssignmentFile } from './own-assignment'
import type { ClassRoute, FindOptions, ProgramHost, ProgramRoute, Submission } from './program-host'
import { submissionOfRun } from './saved-runs'

export async function programHostOf(host: Host): Promise<ProgramHost> {
  if (!host.programHost)
    throw new Error(
      'This page runs no programs. The desktop app does, and makes a web page for each.',
    )
  return host.programHost()
}

export function ownRouteOf(submission: Submission, seed?: number): ProgramRoute {
  seed ??= submission.recording?.seed ?? newSeed()
  return { page: 'program', submission, seed, isOwn: true }
}

export function routeOfSavedRun(name: string, text: string): ProgramRoute {
  return ownRouteOf(submissionOfRun(name, text))
}

/** One submission is run, and several are a class. */
export function routeOfSubmissions(
  submissions: readonly Submission[],
  paths: readonly string[],
  seed?: number,
): ProgramRoute | ClassRoute {
  const [submission, second] = submissions
  if (submission && !second) return ownRouteOf(submission, seed)
  const name = paths.length === 1 && paths[0]?.split(/[\\/]/).findLast(Boolean)
  return { page: 'class', name: name || 'Submissions', paths, submissions }
}

export async function submissionsAt(
  host: Host,
  paths: readonly string[],
  options: FindOptions = {},
): Promise<readonly Submission[]> {
  const programHost = await programHostOf(host)
  const found = await Promise.all(paths.map((path) => programHost.findSubmissionsAt(path, options)))
  return withoutModules(found.flat(), options.assignment)
}

/**
 * Opens programs, folders and zips, or an assignment, that the user chose. An assignment that is
 * dropped on a class becomes that class's.
 */
export async function openPaths(
  host: Host,
  paths: readonly string[],
  droppedOn?: HostWindow,
): Promise<void> {
  const only = paths.length === 1 ? paths[0] : undefined
  const programHost = await programHostOf(host)
  const isJson = only !== undefined && /\.json$/i.test(only)
  if (
    isJson &&
    droppedOn?.route.page === 'class' &&
    (await isAssignmentFile(programHost.locate(only).file))
  ) {
    droppedOn.route = { ...droppedOn.route, droppedAssignment: only }
    return droppedOn.send('assignmentDropped', undefined)
  }
  const assignment = isJson && (await routeOfAssignment(programHost, only))
  if (assignment) return void host.open(assignment)
  const submissions = await submissionsAt(host, paths)
  if (paths.length > 0) host.open(routeOfSubmissions(submissions, paths))
}
