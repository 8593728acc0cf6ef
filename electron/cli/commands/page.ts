import type { Command } from 'commander'
import { RUN_EXTENSION, writeRunFile } from '../../../renderer/domain/engine/run-file'
import { InputError } from '../../../renderer/domain/errors'
import type { ProgramHost } from '../../../renderer/programs/services/program-host'
import { pageWith, type PageContents } from '../../../renderer/services/page/contents'
import { writeUserFile } from '../../../renderer/services/files'
import type { ReadableFile } from '../../../renderer/services/host'
import { embedPictures } from '../../../renderer/services/page'
import { readPictureFile } from '../../../renderer/services/pictures/picture-files'
import { findSimulation, simulations } from '../../../renderer/simulations'
import { readBuiltFile } from '../../built-files'
import { fileAt } from '../../disk'
import { isPath, namesSubmissions, routeOf } from '../open'
import { parameterHelp, seedOption, setOption, spriteOption, type Pairs } from '../options'
import { spriteFiles } from '../sprite-files'
import { pageOfStudyFile } from '../study-page'

interface PageOptions {
  seed?: number
  set: Pairs
  sprite: Pairs
  assignment?: string
  output: string
}

async function embedSprites(
  sprites: Readonly<Record<string, ReadableFile>>,
): Promise<PageContents> {
  const reading = Object.entries(sprites).map(
    async ([slot, file]) => [slot, await readPictureFile(file)] as const,
  )
  return { pictures: embedPictures(await Promise.all(reading)), looks: {} }
}

async function contentsOf(target: string | undefined, options: PageOptions): Promise<PageContents> {
  if (target === undefined) {
    if (options.seed !== undefined || options.set.length > 0)
      throw new InputError('--seed and --set need a simulation, as in: tickworld page race')
    const slots = simulations.flatMap((one) => one.spriteSlots?.(one.params.defaults) ?? [])
    return embedSprites(await spriteFiles(options.sprite, { id: 'The launcher', slots }, '.'))
  }
  const { launch, sprites = {} } = await routeOf(target, options, '.')
  return {
    run: writeRunFile({ simulation: findSimulation(launch.simulation), script: launch.script }),
    name: launch.replayOf,
    takesNewSeed: options.seed === undefined && !isPath(target),
    ...(await embedSprites(sprites)),
  }
}

async function simulationsPage(target: string | undefined, options: PageOptions): Promise<string> {
  const contents = await contentsOf(target, options)
  return pageWith(await readBuiltFile('page', 'index.html'), contents)
}

/** The code for programs is loaded only if there may be one. */
async function pageOf(
  target: string | undefined,
  options: PageOptions,
  host?: ProgramHost,
): Promise<string | undefined> {
  const mayBeProgram =
    options.assignment !== undefined ||
    (target !== undefined && (/\.json$/i.test(target) || (await namesSubmissions(target, '.'))))
  if (!mayBeProgram) return simulationsPage(target, options)
  const { programPageOf } = await import('../../programs/page-command')
  return programPageOf(target, options, host, () => simulationsPage(target, options))
}

/** If an assignment's solution must be run and there is no `host`, `startApp` takes the command over. */
export default function addPage(
  program: Command,
  { host, startApp }: { host?: ProgramHost; startApp?: () => Promise<void> },
): void {
  async function writePage(target: string | undefined, options: PageOptions): Promise<void> {
    if (!/\.html?$/i.test(options.output))
      throw new InputError(`--output must end in .html, and ${options.output} does not.`)
    const { seed, assignment, set, sprite } = options
    const hasSettings = (seed ?? assignment) !== undefined || set.length + sprite.length > 0
    const page =
      (await pageOfStudyFile(target, hasSettings)) ?? (await pageOf(target, options, host))
    await (page === undefined ? startApp?.() : writeUserFile(fileAt(options.output), page))
  }

  program
    .command('page')
    .description('write one web page: the simulations, a run, a program, an assignment or a study')
    .argument(
      '[SIM|FILE]',
      `${simulations.map(({ id }) => id).join(', ')}, a ${RUN_EXTENSION} file, a program file, or the .json of an assignment or a study`,
    )
    .option('--assignment <NAME>', 'a built-in assignment, which starts from FILE if there is one')
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(spriteOption())
    .requiredOption('--output <FILE.html>', 'the page to write')
    .addHelpText('after', () => parameterHelp(simulations, ({ params }) => params))
    .action(writePage)
}
