import type { Command } from 'commander'
import { seededRandom } from '../../../renderer/domain/engine/random'
import { InputError } from '../../../renderer/domain/errors'
import { TRIAL_COLUMNS } from '../../../renderer/domain/study/columns'
import { trialsInOrder } from '../../../renderer/domain/study/lines'
import { trialsOf } from '../../../renderer/domain/study/plan'
import type { ListedTrial } from '../../../renderer/domain/study/study'
import { csvTable } from '../../../renderer/domain/study/table'
import { LIST_COLUMNS } from '../../../renderer/domain/study/trial-list'
import { DATA_EXTENSION, readDataFiles } from '../../../renderer/services/study/data-files'
import { loadStudy, loadTrialList } from '../../../renderer/services/study/study-files'
import { fileAt } from '../../disk'
import { filesAt } from '../files'
import { complain, print } from '../output'

async function trialsIn(file: string): Promise<ListedTrial[]> {
  if (!file.toLowerCase().endsWith('.json')) return loadTrialList(fileAt(file))
  const study = await loadStudy(fileAt(file))
  return trialsOf(study, seededRandom(study.seed ?? 1))
}

async function exportTrials(places: string[]): Promise<void> {
  const data = await readDataFiles(
    (await filesAt(places, [DATA_EXTENSION])).map((path) => fileAt(path)),
  )
  for (const problem of data.problems) complain(problem)
  // A crash leaves a torn line. That is worth a word, and is no mistake of the user's.
  for (const note of data.notes) console.error(`tickworld: ${note}`)
  if (data.entries.length === 0) throw new InputError('There are no trials to export.')
  for await (const text of csvTable(TRIAL_COLUMNS, trialsInOrder(data.entries))) await print(text)
}

export default function addStudy(program: Command): void {
  const study = program
    .command('study')
    .description('check a trial list, or export the midpoint study’s data')
  study
    .command('check')
    .description('print a trial list as it was understood, as a clean CSV')
    .argument('<FILE>', 'a CSV with x1,y1,x2,y2 and perhaps condition, or a study’s .json file')
    .action(async (file: string) => {
      for await (const text of csvTable(LIST_COLUMNS, await trialsIn(file))) await print(text)
    })
  study
    .command('export')
    .description('print every trial found there as a CSV, each once')
    .argument(
      '<FOLDER...>',
      `folders, which are searched all the way down, or ${DATA_EXTENSION} files`,
    )
    .action(exportTrials)
}
