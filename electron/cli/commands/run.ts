import { Option, type Command } from 'commander'
import { InputError } from '../../../renderer/domain/errors'
import { quoted } from '../../../renderer/domain/words'
import type { TimedInput } from '../../../renderer/programs/core/timed-inputs'
import { seedOption, startOption } from '../options'

export const DEFAULT_FRAMES = 600
const MAX_FRAMES = 10_000_000

export interface RunOptions {
  readonly seed?: number
  readonly frames?: number
  readonly png?: string
  readonly start?: string
}

function framesFrom(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_FRAMES) return Number(text)
  throw new InputError(
    `--frames takes a whole number up to ${MAX_FRAMES.toLocaleString('en')}, not ${quoted(text)}.`,
  )
}

function clickFrom(text: string): TimedInput {
  const [, frame, x, y] =
    /^\s*(\d+)\s*:\s*(\d+(?:\.\d+)?)\s*,\s*(\d+(?:\.\d+)?)\s*$/.exec(text) ?? []
  if (!frame) throw new InputError(`--click takes FRAME:X,Y, as in 0:100,50, not ${quoted(text)}.`)
  return { frame: Number(frame), type: 'click', x: Number(x), y: Number(y) }
}

function keyFrom(text: string): TimedInput {
  const [, frame, key] = /^(\d+):(.{1,40})$/.exec(text) ?? []
  if (!key) throw new InputError(`--key takes FRAME:KEY, as in 10:Left, not ${quoted(text)}.`)
  return { frame: Number(frame), type: 'key', key }
}

/** Like `check`, it starts the app, since programs run only there. */
export default function addRun(
  program: Command,
  run: (file: string, inputs: readonly TimedInput[], options: RunOptions) => Promise<void>,
): void {
  // One list for both options keeps the order in which they were written.
  const inputs: TimedInput[] = []
  program
    .command('run')
    .description('run a student’s program without a display, and print what it prints')
    .argument('<FILE>', 'a program file, its folder, or its saved run')
    .addOption(seedOption())
    .addOption(
      new Option(
        '--frames <N>',
        `stop after this many (default: ${DEFAULT_FRAMES}, or at a saved run’s moment)`,
      ).argParser(framesFrom),
    )
    .option('--click <FRAME:X,Y>', 'click there; repeatable', (text) =>
      inputs.push(clickFrom(text)),
    )
    .option('--key <FRAME:KEY>', 'press that key; repeatable', (text) => inputs.push(keyFrom(text)))
    .option('--png <FILE>', 'save the last picture')
    .addOption(startOption())
    .action((file: string, options: RunOptions) => {
      if (options.png !== undefined && !/\.png$/i.test(options.png))
        throw new InputError(`--png names the .png file to write, and not ${options.png}.`)
      return run(
        file,
        inputs.toSorted((a, b) => a.frame - b.frame),
        options,
      )
    })
}
