import { version } from '../../../package.json'
import { codeForPandas, codeForR } from '../core/analysis-code'
import { trialColumns, type Column } from '../core/columns'
import { sessionLinesIn, trialsIn } from '../core/entries'
import type { StudyExclusions } from '../core/exclusion'
import type { Study } from '../core/study'
import { writeStudyFile } from '../core/study-file'
import { csvTable } from '../core/csv-table'
import { titleOf, type Trial } from '../core/trial'
import { exclusionsInWords } from '../core/warnings'
import { counted } from '../../domain/words'
import { causeOf } from '../../services/file-errors'
import { writeUserFile } from '../../services/files'
import type { Folder } from '../../services/host'
import type { StoredStudy } from './stored-study'

const ABOUT = `Where people placed the midpoint of two dots that had vanished, one row per trial. Exported by Tickworld ${version}.`

function descriptionOf(name: string, columns: readonly Column<Trial>[]): object {
  return {
    '@context': 'https://schema.org/',
    '@type': 'Dataset',
    name,
    description: ABOUT,
    variableMeasured: columns.map(([column, description]) => ({
      '@type': 'PropertyValue',
      name: column,
      description,
    })),
  }
}

const lettersAndDigits = (text: string): string => text.normalize('NFKD').replace(/[^a-z0-9]/gi, '')
const studyFileOf = (design: string): string => `study-${lettersAndDigits(design)}.json`

/** Indented, so that nothing a user typed is taken for Markdown. */
function settingsOf([design, study]: [string, Study]): string {
  const shown = { ...study, list: study.list && counted(study.list.length, 'trial') }
  const lines = Object.entries(shown).map(
    ([name, value]) => `    ${name}: ${JSON.stringify(value)}`,
  )
  return `Where \`design\` is ${lettersAndDigits(design)}. Tickworld opens \`materials/${studyFileOf(design)}\` to run it again.\n\n${lines.join('\n')}`
}

function readmeOf(
  dataFile: string,
  exclusions: StudyExclusions,
  designs: ReadonlyMap<string, Study>,
): string {
  return `# Midpoint study data

${ABOUT} \`dataset_description.json\` explains each column.

Practice, invalid and excluded trials have rows too. These are excluded:

    ${exclusionsInWords(exclusions) || 'nothing'}

Run the lines below in this folder to keep the trials that count.

## R

Without \`colClasses\`, R may read \`true\` as text, and \`valid == TRUE\` then selects nothing.

\`\`\`r
${codeForR(dataFile)}
\`\`\`

## pandas

\`\`\`python
${codeForPandas(dataFile)}
\`\`\`

## Settings

${[...designs].map(settingsOf).join('\n\n') || 'These trials were played outside a study.'}
`
}

/** Makes a new Psych-DS folder inside `parent`, and gives its name. Nothing there is overwritten. */
export async function writePsychDs(
  parent: Folder,
  { name, storedSessions, exclusions }: StoredStudy,
): Promise<string> {
  // The standard allows only letters and digits in a file name's values.
  const keyword = lettersAndDigits(titleOf(name)) || 'midpoint'
  let folder = parent.folder(`${keyword}-psychds`)
  for (let copy = 2; folder.exists(); copy++) folder = parent.folder(`${keyword}-psychds-${copy}`)
  const [data, materials] = [folder.folder('data'), folder.folder('materials')]
  await Promise.all([data.make(), materials.make()]).catch((error: unknown) => {
    throw new Error(`${folder.name} could not be made: ${causeOf(error)}.`)
  })
  const trials = trialsIn(storedSessions)
  const sessions = sessionLinesIn(storedSessions)
  const columns = trialColumns(trials, sessions)
  const designs = new Map(sessions.map(({ design, study }) => [design, study]))
  const table = data.file(`study-${keyword}_data.csv`)
  await writeUserFile(table, csvTable(columns, trials))
  await writeUserFile(
    folder.file('dataset_description.json'),
    `${JSON.stringify(descriptionOf(titleOf(name), columns), null, 2)}\n`,
  )
  await writeUserFile(folder.file('README.md'), readmeOf(`data/${table.name}`, exclusions, designs))
  for (const [design, study] of designs)
    await writeUserFile(materials.file(studyFileOf(design)), writeStudyFile(study))
  return folder.name
}
