import { accessSync, constants, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { Command } from 'commander'
import { version } from '../../package.json'
import { paramsFromText } from '../../renderer/domain/engine/params'
import {
  isProgramRun,
  isRunFileName,
  RUN_EXTENSION,
  RUN_LIMITS,
  type SavedRun,
} from '../../renderer/domain/engine/run-file'
import { continues, withoutIdleEnd } from '../../renderer/domain/engine/scripts'
import { InputError } from '../../renderer/domain/errors'
import { matchName } from '../../renderer/domain/words'
import { causeOf } from '../../renderer/services/file-errors'
import { readText } from '../../renderer/services/files'
import type { RecordingFiles, SimulationRoute, WindowRoute } from '../../renderer/services/host'
import { freshRun, routeFor } from '../../renderer/services/routes'
import { simulations } from '../../renderer/simulations'
import { fileAt, isFolder } from '../disk'
import {
  parameterHelp,
  seedOption,
  setOption,
  spriteOption,
  startOption,
  type Pairs,
} from './options'
import { spriteFiles } from './sprite-files'
import { withoutSwitches } from './switches'

const SIMULATION_IDS = simulations.map(({ id }) => id)

interface OpenOptions {
  seed?: number
  set: Pairs
  sprite: Pairs
  record?: string
  once?: boolean
  start?: string
}

/** The arguments without Electron's switches. A file alone, as a double click gives it, means `open`. */
export function ownArguments(args: readonly string[]): string[] {
  if (args.includes('--user-data-dir'))
    throw new InputError('Write --user-data-dir=FOLDER, with the equals sign.')
  const own = withoutSwitches(args)
  const [first = ''] = own
  const id = matchName(SIMULATION_IDS, first)
  if (id) throw new InputError(`A command comes first, as in: tickworld open ${id}`)
  return /^(?!-).*\.\w+$/.test(first) ? ['open', ...own] : own
}

export function isPath(target: string): boolean {
  return /[./\\]/.test(target)
}

export async function namesSubmissions(target: string, folder: string): Promise<boolean> {
  if (matchName(SIMULATION_IDS, target)) return false
  if (isFolder(resolve(folder, target))) return true
  if (isRunFileName(target))
    return isProgramRun(await readText(fileAt(resolve(folder, target)), RUN_LIMITS.bytes))
  const { isBareName, isSubmissionFile, maxSourceBytes } =
    await import('../../renderer/programs/services/file-names')
  const read = (): Promise<string> =>
    readText(fileAt(resolve(folder, target)), maxSourceBytes(target))
  return isSubmissionFile(target, isBareName(target) ? await read().catch(() => '') : '')
}

/** The code for programs is imported lazily, so that it does not slow a simulation's start. */
async function submissionsRoute(
  target: string,
  options: OpenOptions,
  folder: string,
): Promise<WindowRoute> {
  const { seed, set, sprite, record, once } = options
  if (set.length + sprite.length > 0 || record !== undefined || once)
    throw new InputError('A student’s program takes no options but --seed and --start.')
  const { findSubmissionsAt } = await import('../programs/submissions')
  const { routeOfSubmissions } = await import('../../renderer/programs/services/opening')
  const route = routeOfSubmissions(
    await findSubmissionsAt(target, { folder }),
    [resolve(folder, target)],
    seed,
  )
  if (options.start === undefined) return route
  if (route.page !== 'program')
    throw new InputError('--start is for one program, and not for a class.')
  return { ...route, entry: options.start }
}

function recordFile(file: string, folder: string): RecordingFiles {
  const path = resolve(folder, file)
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder')
    accessSync(dirname(path), constants.W_OK)
  } catch (error) {
    throw new InputError(`The run cannot be recorded in ${file}: ${causeOf(error)}.`)
  }
  return { file: fileAt(path), backup: fileAt(`${path}.bak`) }
}

/** The reader is loaded only for a file, so that a fresh run starts sooner. */
async function savedRunAt(path: string): Promise<SavedRun> {
  const { loadRun } = await import('../../renderer/services/runs/run-files')
  return loadRun(fileAt(path))
}

/** A study's or an assignment's file. Any other is taken for a run. */
async function studyOrAssignmentAt(path: string): Promise<WindowRoute | undefined> {
  if (!path.toLowerCase().endsWith('.json')) return undefined
  const { isStudyFile, loadStudy } = await import('../../renderer/study/services/study-files')
  const file = fileAt(path)
  if (await isStudyFile(file)) return { page: 'study', opened: await loadStudy(file) }
  const { routeOfAssignment } =
    await import('../../renderer/programs/services/making/assignment-route')
  return routeOfAssignment(await import('../programs/submissions'), path)
}

export async function routeOf(
  target: string,
  options: OpenOptions,
  folder: string,
): Promise<SimulationRoute> {
  if (options.start !== undefined) throw new InputError('--start is only for a student’s program.')
  const { simulation, script } = isPath(target)
    ? await savedRunAt(resolve(folder, target))
    : freshRun(target)
  const once = options.once ?? false
  const given = paramsFromText(simulation.params, options.set, script.params)
  const params = once ? (simulation.finiteParams?.(given) ?? given) : given
  const requested = { ...script, params, seed: options.seed ?? script.seed }
  const isRevised = !continues(requested, script)
  const { page, launch } = routeFor(
    { simulation, script: isRevised ? withoutIdleEnd(simulation, requested).script : requested },
    basename(target) + (isRevised ? ', with other values' : ''),
  )
  const record = options.record === undefined ? undefined : recordFile(options.record, folder)
  return {
    page,
    launch: { ...launch, once, inspect: launch.inspect && !once, record: record !== undefined },
    sprites: await spriteFiles(
      options.sprite,
      { ...simulation, slots: simulation.spriteSlots?.(params) ?? [] },
      folder,
    ),
    record,
  }
}

/** The `tickworld` program with its `open` command, which the app itself accepts too. */
export function programWithOpen(
  open: (route: WindowRoute) => void | Promise<void>,
  folder = '.',
): Command {
  const program = new Command('tickworld')
    .description('Five classic first-course programs. With no command, it opens the launcher.')
    .version(version)
    .showHelpAfterError()
    .exitOverride()
  program
    .command('open')
    .description('open a simulation, a saved run or a student’s program in its window')
    .argument(
      '<SIM|FILE>',
      `${SIMULATION_IDS.join(', ')}, a ${RUN_EXTENSION} file, a study’s or an assignment’s .json, a program file, or a folder or zip of submissions`,
    )
    .addOption(seedOption())
    .addOption(startOption())
    .addOption(setOption())
    .addOption(spriteOption())
    .option('--record <FILE>', 'keep the run in a .tickworld file as it is played')
    .option('--once', 'play one run, print its result and exit')
    .addHelpText('after', () => parameterHelp(simulations, ({ params }) => params))
    .action(async (target: string, options: OpenOptions) =>
      open(
        (await namesSubmissions(target, folder))
          ? await submissionsRoute(target, options, folder)
          : ((await studyOrAssignmentAt(resolve(folder, target))) ??
              (await routeOf(target, options, folder))),
      ),
    )
  return program
}
