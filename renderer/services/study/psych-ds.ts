import { version } from '../../../package.json'
import { TRIAL_COLUMNS } from '../../domain/study/columns'
import { csvTable } from '../../domain/study/table'
import type { StoredTrial } from '../../domain/study/trial'
import { causeOf } from '../file-errors'
import { writeUserFile } from '../files'
import type { Folder } from '../host'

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
  parent: Folder,
  name: string,
  trials: readonly StoredTrial[],
): Promise<string> {
  // The standard allows only letters and digits in a file name's values.
  const keyword = name.normalize('NFKD').replace(/[^a-z0-9]/gi, '') || 'midpoint'
  let folder = parent.folder(`${keyword}-psychds`)
  for (let copy = 2; folder.exists(); copy++) folder = parent.folder(`${keyword}-psychds-${copy}`)
  const data = folder.folder('data')
  await data.make().catch((error: unknown) => {
    throw new Error(`${folder.name} could not be made: ${causeOf(error)}.`)
  })
  await writeUserFile(data.file(`study-${keyword}_data.csv`), csvTable(TRIAL_COLUMNS, trials))
  await writeUserFile(
    folder.file('dataset_description.json'),
    `${JSON.stringify(descriptionOf(name), null, 2)}\n`,
  )
  return folder.name
}
