import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { version } from '../../package.json'
import { TRIAL_COLUMNS } from '../../renderer/domain/study/columns'
import { csvTable } from '../../renderer/domain/study/table'
import type { StoredTrial } from '../../renderer/domain/study/trial'
import { causeOf } from '../file-errors'
import { streamUserFile, writeUserFile } from '../files'

function descriptionOf(name: string): object {
  return {
    '@context': 'https://schema.org/',
    '@type': 'Dataset',
    name,
    description: `Where people placed the midpoint of two dots that had vanished, one row per trial. Exported by Tickworld ${version}.`,
    variableMeasured: TRIAL_COLUMNS.map(([column, description]) => ({
      '@type': 'PropertyValue',
      name: column,
      description,
    })),
  }
}

/** Makes a new Psych-DS folder inside `parent`, and gives its name. Nothing there is overwritten. */
export async function writePsychDs(
  parent: string,
  name: string,
  trials: readonly StoredTrial[],
): Promise<string> {
  // The standard allows only letters and digits in a file name's values.
  const keyword = name.normalize('NFKD').replace(/[^a-z0-9]/gi, '') || 'midpoint'
  let folder = join(parent, `${keyword}-psychds`)
  for (let copy = 2; existsSync(folder); copy++) folder = join(parent, `${keyword}-psychds-${copy}`)
  await mkdir(join(folder, 'data'), { recursive: true }).catch((error: unknown) => {
    throw new Error(`${basename(folder)} could not be made: ${causeOf(error)}.`)
  })
  await streamUserFile(
    join(folder, 'data', `study-${keyword}_data.csv`),
    csvTable(TRIAL_COLUMNS, trials),
  )
  await writeUserFile(
    join(folder, 'dataset_description.json'),
    `${JSON.stringify(descriptionOf(name), null, 2)}\n`,
  )
  return basename(folder)
}
