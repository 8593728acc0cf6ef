import { readFile } from 'node:fs/promises'
import type { Command } from 'commander'
import { RUN_EXTENSION, writeRunFile } from '../../../renderer/domain/engine/run-file'
import { InputError } from '../../../renderer/domain/errors'
import { pageWith, type PageContents } from '../../../renderer/services/page/contents'
import { writeUserFile } from '../../../renderer/services/files'
import type { ReadableFile } from '../../../renderer/services/host'
import { embedPictures } from '../../../renderer/services/page'
import { readPictureFile } from '../../../renderer/services/pictures/picture-files'
import { findSimulation, simulations } from '../../../renderer/simulations'
import { fileAt } from '../../disk'
import { isPath, routeOf } from '../open'
import { parameterHelp, seedOption, setOption, spriteOption, type Pairs } from '../options'
import { spriteFiles } from '../sprite-files'

interface PageOptions {
  seed?: number
  set: Pairs
  sprite: Pairs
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

async function writePage(target: string | undefined, options: PageOptions): Promise<void> {
  if (!/\.html?$/i.test(options.output))
    throw new InputError(`--output must end in .html, and ${options.output} does not.`)
  const contents = await contentsOf(target, options)
  // Beside the folder of the built command.
  const blank = await readFile(`${import.meta.dirname}/../page/index.html`, 'utf8')
  await writeUserFile(fileAt(options.output), pageWith(blank, contents))
}

export default function addPage(program: Command): void {
  program
    .command('page')
    .description('write one web page that plays a simulation or a run, or holds all five')
    .argument(
      '[SIM|FILE]',
      `${simulations.map(({ id }) => id).join(', ')}, or a ${RUN_EXTENSION} file`,
    )
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(spriteOption())
    .requiredOption('--output <FILE.html>', 'the page to write')
    .addHelpText('after', () => parameterHelp(simulations, ({ params }) => params))
    .action(writePage)
}
