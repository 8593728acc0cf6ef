import { basename } from 'node:path'
import type { Command } from 'commander'
import { paramCells } from '../../../renderer/domain/engine/params'
import { RUN_EXTENSION, type SavedRun } from '../../../renderer/domain/engine/run-file'
import { replay, traceRows, type Cells } from '../../../renderer/domain/engine/trace'
import { messageOf } from '../../../renderer/domain/errors'
import { loadRun } from '../../../renderer/services/runs/run-files'
import { csvOfRows } from '../../../renderer/services/runs/trace-csv'
import { fileAt } from '../../disk'
import { filesAt } from '../files'
import { printError, print } from '../output'

type RunFile = SavedRun & { readonly file: string }

/** A file that cannot be opened is reported, and the others are still loaded. */
async function loadAll(files: readonly string[]): Promise<RunFile[]> {
  const runs: RunFile[] = []
  for (const file of files) {
    try {
      runs.push({ file, ...(await loadRun(fileAt(file))) })
    } catch (error) {
      // A class's files may share a name, in a folder per student.
      printError(messageOf(error).replace(basename(file), () => file))
    }
  }
  return runs
}

function resultRow(run: RunFile): Cells {
  const { file, simulation, script } = run
  const { finished, result, description } = replay(run)
  return {
    file,
    simulation: simulation.id,
    seed: script.seed,
    length: script.length,
    finished,
    description,
    ...paramCells(simulation.params, script.params),
    ...Object.fromEntries(Object.keys(simulation.columns).map((name) => [name, result?.[name]])),
    ...(script.simulated && { simulated: true }),
  }
}

function* tickRows(runs: readonly RunFile[]): Generator<Cells> {
  for (const run of runs) for (const row of traceRows(run)) yield { file: run.file, ...row }
}

export default function addReplay(program: Command): void {
  program
    .command('replay')
    .description('play saved runs without a display, and print one result row per file')
    .argument('<FILE...>', `${RUN_EXTENSION} files, folders of them, or patterns`)
    .option('--trace', 'print one row per tick instead')
    .action(async (paths: string[], { trace }: { trace?: boolean }) => {
      const runs = await loadAll(await filesAt(paths, [RUN_EXTENSION]))
      if (runs.length === 0) return
      const results = trace ? undefined : runs.map(resultRow)
      for await (const text of csvOfRows(() => results ?? tickRows(runs))) await print(text)
    })
}
