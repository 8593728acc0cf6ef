// What Canvas and Moodle do with an upload, written anew from reading their import code. No live
// site was tried.
import { unzipSync } from 'fflate'
import Papa from 'papaparse'

const rowsOf = (csv) => Papa.parse(csv, { delimiter: ',', skipEmptyLines: true }).data

/** After lib/gradebook_importer.rb. The course has `users` (ids) and `assignments` (titles). */
export function canvasImportsGrades(csv, { users, assignments }) {
  // In any cell that looks like a number, the last point or comma is the decimal one.
  const asNumber = (cell) =>
    /^-?[\d.,]+%?$/.test(cell) ? cell.replace(/[.,](?=.*[.,])/g, '').replace(',', '.') : cell
  const [header, ...rows] = rowsOf(csv).map((row) => row.map(asNumber))
  const hasStudents = header.length > 3 && header[0].includes('Student') && header[1].includes('ID')
  if (!hasStudents || !header[2].includes('Section')) throw new Error('Invalid header row')
  const titles = header
    .slice(3)
    .filter((title) => !/(Current|Final|Override) (Score|Points|Grade)/.test(title))
  const result = {
    grades: {},
    unknownStudents: [],
    newAssignments: titles.filter((one) => !assignments.includes(one)),
  }
  for (const row of rows) {
    const cells = Object.fromEntries(
      titles.map((title) => [title, row[header.indexOf(title)].trim()]),
    )
    if (row[0].includes('Points Possible')) result.possible = cells
    else if (users.includes(parseInt(row[1]))) result.grades[parseInt(row[1])] = cells
    else result.unknownStudents.push(row[0])
  }
  return result
}

/** After infer_comment_context_from_filename. `attachments` has each one's user and own name, by id. */
export function canvasImportsFeedback(zip, attachments) {
  return Object.entries(unzipSync(zip)).map(([path, bytes]) => {
    const parts = path.split('/').at(-1).split('_')
    const [user, id] = parts.filter((part) => /^\d+$/.test(part)).map(Number)
    const attachment = parts.at(-1).startsWith('link') ? undefined : attachments[id]
    return attachment?.user === user
      ? { user, shownAs: attachment.name, bytes: Buffer.from(bytes) }
      : { ignored: path }
  })
}

export const MOODLE_ENGLISH = {
  id: 'Identifier',
  grade: 'Grade',
  modified: 'Last modified (grade)',
  comments: 'Feedback comments',
  participant: 'Participant ',
}

/**
 * After importgradeslib.php and process_import_grades. `site.graded` has the time of each participant's
 * latest grade, or 0.
 */
export function moodleImportsGrades(csv, { words, graded, maximum }) {
  const [header, ...rows] = rowsOf(csv)
  if (rows.some((row) => row.length !== header.length)) throw new Error('Weird columns')
  const [id, grade, modified, comments] = [
    words.id,
    words.grade,
    words.modified,
    words.comments,
  ].map((name) => header.indexOf(name))
  if (Math.min(id, grade, modified) < 0) throw new Error('Invalid grade import')
  const result = {}
  for (const row of rows) {
    const participant = row[id].slice(words.participant.length)
    const isStale = graded[participant] > (Date.parse(row[modified]) || 0) + 60_000
    if (!(participant in graded) || isStale) continue
    const points = row[grade] === '' ? NaN : Number(row[grade].replace(',', '.'))
    if (points >= 0 && points <= maximum) result[participant] = { points, html: row[comments] }
  }
  return result
}

/** After is_valid_filename_for_import in importziplib.php. */
export function moodleImportsFeedback(zip, participants) {
  return Object.entries(unzipSync(zip)).map(([path, bytes]) => {
    const parts = path.split('/')
    const isValid = (part) => {
      const [, id, type, plugin] = part.split('_')
      return participants.includes(Number(id)) && type === 'assignsubmission' && plugin === 'file'
    }
    const folder = /^[.~]/.test(parts.at(-1)) ? undefined : parts.find(isValid)
    return folder
      ? { participant: Number(folder.split('_')[1]), text: Buffer.from(bytes).toString() }
      : { ignored: path }
  })
}
