import { messageOf } from '../../domain/errors'
import { groupBy } from '../../domain/group'
import { counted } from '../../domain/words'
import { readUserFile } from '../../services/files'
import type { ReadableFile } from '../../services/host'
import { NO_DATA, type StoredSession, type StudyData } from '../core/entries'
import { normalizedId } from '../core/session'
import { idsInOrder } from '../core/summary'
import { idsInWords } from '../core/warnings'
import { MAX_DATA_BYTES, readDataFile, readEach } from './data-files'
import { isZipName, unzipData } from './zipped-data'

async function readZip(zip: ReadableFile): Promise<StudyData[]> {
  try {
    const { files, others } = unzipData(zip.name, await readUserFile(zip, MAX_DATA_BYTES))
    const problems = files.length === 0 ? [`${zip.name} holds no trial data.`] : []
    // As in a folder, other files are no error. They are named, since one may be a student's slip.
    const note = `${counted(others.length, 'file')} in ${zip.name} could not be read as trial data: ${idsInWords(others)}.`
    const notes = others.length > 0 ? [note] : []
    return [{ ...NO_DATA, problems, notes }, ...(await readEach(files, readDataFile))]
  } catch (error) {
    return [{ ...NO_DATA, problems: [messageOf(error)] }]
  }
}

/** The contents of each data file, whether it came by itself or in a zip. */
export async function readHandedIn(files: readonly ReadableFile[]): Promise<StudyData[]> {
  const plain = files.filter(({ name }) => !isZipName(name))
  const data = await readEach(plain, readDataFile)
  for (const zip of files.filter(({ name }) => isZipName(name))) data.push(...(await readZip(zip)))
  return data
}

const personOf = ({ study, participant }: StoredSession): string =>
  JSON.stringify([study, normalizedId(participant)])

/** Who is new after an import, and warnings about those who came twice. */
export function arrivalsOf(
  files: readonly StudyData[],
  before: readonly StoredSession[],
  after: readonly StoredSession[],
): { newcomers: string[]; warnings: string[] } {
  const filesOf = groupBy(
    files.flatMap(({ entries }) => [...new Set(entries.map(({ session }) => session))]),
    (session) => session,
  )
  const arrived = after.filter(({ id, participant }) => participant && filesOf.has(id))
  const [known, people] = [new Set(before.map(personOf)), groupBy(after, personOf)]
  const warn = (what: string, sessions: readonly StoredSession[]): string[] =>
    sessions.length > 0 ? [`${what}: ${idsInWords(idsInOrder(sessions))}.`] : []
  return {
    newcomers: idsInOrder(arrived.filter((one) => !known.has(personOf(one)))),
    warnings: [
      ...warn(
        'Took part more than once',
        arrived.filter((one) => (people.get(personOf(one))?.length ?? 0) > 1),
      ),
      ...warn(
        'Handed in more than once, and counted once',
        arrived.filter(({ id }) => (filesOf.get(id)?.length ?? 0) > 1),
      ),
    ],
  }
}
