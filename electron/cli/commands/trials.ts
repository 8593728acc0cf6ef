import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import {
  cappedNote,
  countFromText,
  pointsOf,
  checkTrialLimit,
  type Batch,
} from '../../../renderer/trials/core/batch'
import { FindingsBuilder } from '../../../renderer/trials/core/findings'
import { playBatch, type Threads } from '../../../renderer/trials/core/pool'
import { rowsHeader } from '../../../renderer/trials/core/rows-csv'
import { settingsOf } from '../../../renderer/trials/core/settings'
import { summaryCsv } from '../../../renderer/trials/core/summary-csv'
import { sweepFromText } from '../../../renderer/trials/core/sweep'
import { numberField } from '../../../renderer/domain/engine/fields'
import { paramsFromText, valueFromText } from '../../../renderer/domain/engine/params'
import { newSeed } from '../../../renderer/domain/engine/random'
import { InputError } from '../../../renderer/domain/errors'
import { findSimulation, simulations } from '../../../renderer/simulations'
// oxlint-disable-next-line import/default -- the build makes this export
import startWorker from '../trials-worker?nodeWorker'
import { pairsOption, parameterHelp, seedOption, setOption, type Pairs } from '../options'
import { print, printNote } from '../output'

interface TrialsOptions {
  count: number
  seed?: number
  set: Pairs
  sweep: Pairs
  summary?: boolean
  workers?: number
}

const workersField = numberField({
  label: 'Workers',
  help: 'how many threads play the trials (default: one per core, up to 16)',
  origin: 'ours',
  initial: Math.min(availableParallelism(), 16),
  min: 1,
  max: 64,
})

function batchFor(id: string, options: TrialsOptions): Batch {
  const simulation = findSimulation(id)
  const set = settingsOf(simulation)
  const [swept, ...others] = options.sweep
  if (others.length > 0) throw new InputError('--sweep takes one parameter at a time.')
  const sweep = swept && sweepFromText(set.fields, ...swept)
  // The swept parameter's default is never used, so it must not conflict with the other values.
  const pairs: Pairs = sweep ? [...options.set, [sweep.name, String(sweep.from)]] : options.set
  const points = pointsOf(simulation, paramsFromText(set, pairs), sweep)
  return { simulation, points, count: options.count, seed: options.seed ?? newSeed() }
}

async function runTrials(id: string, options: TrialsOptions): Promise<void> {
  const batch = checkTrialLimit(batchFor(id, options))
  const threads: Threads = {
    max: options.workers ?? workersField.initial,
    start: (onChunk, onError) => startWorker({}).on('message', onChunk).on('error', onError),
  }
  const summary = options.summary ? new FindingsBuilder(batch) : undefined
  let capped = 0
  if (!summary) await print(rowsHeader(batch.simulation))
  for await (const chunk of playBatch(batch, summary ? 'columns' : 'csv', threads)) {
    capped += chunk.capped
    if (summary) summary.add(chunk)
    else await print(chunk.csv)
  }
  if (summary) await print(summaryCsv(batch, summary.findings()))
  if (capped > 0) printNote(cappedNote(capped))
}

export default function addTrials(program: Command): void {
  program
    .command('trials')
    .description('play many runs without a window, and print one CSV row for each')
    .argument('<SIM>', simulations.map(({ id }) => id).join(', '))
    .requiredOption('--count <N>', 'how many trials; in a sweep, for each value', (text) =>
      countFromText('--count', text),
    )
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(pairsOption('--sweep', 'NAME=FROM:TO:STEP', 'step one parameter through a range'))
    .option('--summary', 'print shares and means with their 95% intervals, in place of the rows')
    .option('--workers <N>', workersField.help, (text) =>
      valueFromText('--workers', workersField, text),
    )
    .addHelpText('after', () => parameterHelp(simulations, settingsOf))
    .action(runTrials)
}
