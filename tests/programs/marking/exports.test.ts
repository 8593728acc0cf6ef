import fc from 'fast-check'
import { unzipSync } from 'fflate'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { feedbackZip } from '../../../renderer/programs/core/marking/feedback-zip'
import { canvasGradebook, plainGradebook } from '../../../renderer/programs/core/marking/gradebooks'
import { fillMoodleWorksheet } from '../../../renderer/programs/core/marking/moodle-worksheet'
import { marked, RUBRIC } from './example'
import {
  canvasImportsFeedback,
  canvasImportsGrades,
  MOODLE_ENGLISH,
  moodleImportsFeedback,
  moodleImportsGrades,
} from './site-importers'

const namesOf = ({ leftOut }) => leftOut.map(({ student }) => student)
const SOURCE = { bytes: new Uint8Array(Buffer.from('x = 1')), lineComment: '#' }

describe('Canvas', () => {
  const CLASS = [
    marked('ada_101_9001_ball-1.py', { moves: 'fail', style: 1.5, comments: 'Close.\nimport os' }),
    marked('bo_LATE_7_9002_work_2.zip', { style: 2 }),
    marked('cy_103_9003_ball.py', {}),
    marked('di_104_text.html', { moves: 'fail', style: 0 }),
    marked('anon_a1B2c_9004_ball.py', { style: 2 }),
    marked('ed', { style: 2 }),
  ]
  const COURSE = { users: [101, 7, 103, 104], assignments: ['Lab 3: ball, "bouncing"'] }

  test('imports the finished marks into the assignment, and the others are listed', () => {
    const [title] = COURSE.assignments
    const made = canvasGradebook(CLASS, title, 10)
    expect(canvasImportsGrades(made.content, COURSE)).toEqual({
      grades: { 101: { [title]: '5' }, 7: { [title]: '10' }, 104: { [title]: '2' } },
      possible: { [title]: '10' },
      unknownStudents: [],
      newAssignments: [],
    })
    expect(namesOf(made)).toEqual(['cy', 'Anonymous a1B2c', 'ed'])
    expect(made.notes).toEqual(['The marks were scaled from 5 points to 10.'])
  })

  test('a name that it would drop without a word is refused', () => {
    expect(() => canvasGradebook(CLASS, 'Final Score', 5)).toThrow('another name')
  })

  test('returns each student’s own file, which still runs, or a zip for a zip', () => {
    const made = feedbackZip('Ball', CLASS.slice(0, 5), ({ student }) =>
      student === 'di' ? undefined : SOURCE,
    )
    const attachments = {
      9001: { user: 101, name: 'ball-1.py' },
      9002: { user: 7, name: 'work_2.zip' },
    }
    const [ada, bo, ...rest] = canvasImportsFeedback(made.content, attachments)
    expect([ada.user, bo.user, rest]).toEqual([101, 7, []])
    expect(ada.bytes.toString().split('\r\n')).toEqual([
      'x = 1',
      '',
      '# Ball: 2.5 of 5 points',
      '#',
      '# Close.',
      '# import os',
      '#',
      '# 1 / 1  It runs.',
      '# 0 / 2  A circle moves.',
      '#     The circle stayed at x < 5. (line 7)',
      '# 1.5 / 2  Clear names',
      '',
    ])
    expect(Object.keys(unzipSync(bo.bytes))).toEqual(['feedback.txt'])
    expect(namesOf(made)).toEqual(['cy', 'di', 'Anonymous a1B2c'])
  })
})

describe('Moodle', () => {
  const CLASS = [
    marked('Ada OBrien_11_assignsubmission_file', { moves: 'fail', style: 1.5, comments: '<b>=1' }),
    marked('김보_12_assignsubmission_file_', { style: 2 }),
    marked('Cy_13_assignsubmission_file', {}),
    marked('Team 4_14_assignsubmission_file', { style: 0 }),
    marked('Gone_99_assignsubmission_file', { style: 2 }),
  ]
  const GRADED = 'Monday, 5 October 2026, 9:00 AM'
  const rows = (word, maximum) => [
    [`${word}11`, 'Ada O’Brien', 'Submitted', '', '', maximum, 'Yes', GRADED, '-', ''],
    [`${word}12`, '김보', 'Submitted', '', maximum, maximum, 'Yes', GRADED, GRADED, 'Old'],
    [`${word}13`, 'Cy', 'Submitted', '', '', maximum, 'Yes', GRADED, '-', ''],
    [`${word}14`, '=Di', 'No submission', '', '', maximum, 'Yes', '-', '-', ''],
    [`${word}15`, 'Ed', 'Submitted', 'Team 4', '', maximum, 'Yes', GRADED, '-', ''],
  ]
  // prettier-ignore
  const ENGLISH = ['Identifier', 'Full name', 'Status', 'Group', 'Grade', 'Maximum Grade', 'Grade can be changed', 'Last modified (submission)', 'Last modified (grade)', 'Feedback comments']
  const SHEET = [ENGLISH, ...rows('Participant ', '100.00')]
  const SITE = {
    words: MOODLE_ENGLISH,
    maximum: 100,
    graded: { 11: 0, 12: Date.parse(GRADED), 13: 0, 14: 0, 15: 0 },
  }
  const fill = (csv, students = CLASS) => fillMoodleWorksheet(csv, 'Ball', students)

  test('imports the filled worksheet. A group’s number is never taken for a student’s', () => {
    const made = fill(Papa.unparse(SHEET))
    const imported = moodleImportsGrades(made.content, SITE)
    expect(Object.entries(imported).map(([id, { points }]) => [id, points])).toEqual([
      ['11', 50],
      ['12', 100],
      ['15', 60],
    ])
    expect(imported[11].html).toContain('<p>Ball: 2.5 of 5 points<br><br>&#60;b&#62;=1<br>')
    expect(made.content).toContain(",'=Di,")
    expect(namesOf(made)).toEqual(['Cy', 'Gone'])
  })

  test('in another language, and with a decimal comma', () => {
    const header = ENGLISH.map((_name, at) => `Spalte ${'ABCDEFGHIJ'[at]}`)
    const words = {
      id: header[0],
      grade: header[4],
      modified: header[8],
      comments: header[9],
      participant: 'Teilnehmer/in',
    }
    const made = fill(Papa.unparse([header, ...rows(words.participant, '5,00')]))
    expect(made.content).toContain(',"2,5",')
    expect(moodleImportsGrades(made.content, { ...SITE, words, maximum: 5 })).toEqual({
      11: { points: 2.5, html: expect.stringContaining('x &#60; 5') },
      12: { points: 5, html: expect.stringContaining('5 of 5') },
    })
  })

  test('in blind marking', () => {
    const blind = SHEET.map((row) => row.toSpliced(1, 1))
    const made = fill(Papa.unparse(blind), [
      marked('Participant_13_assignsubmission_file', { style: 1 }),
    ])
    expect(moodleImportsGrades(made.content, SITE)[13].points).toBe(80)
  })

  test('a sheet that a spreadsheet saved gives the same, and another file is refused', () => {
    const saved = Papa.unparse([['Lab 3', ...Array(9).fill('')], Array(10).fill(''), ...SHEET], {
      delimiter: ';',
      newline: '\n',
    })
    expect(fill(saved).content).toBe(fill(Papa.unparse(SHEET)).content)
    expect(() => fill('Student,ID,Section,Ball\nada,1,,2')).toThrow(
      'not Moodle’s grading worksheet',
    )
    expect(() => fill(Papa.unparse([ENGLISH, ...rows('Participant ', 'Pass,Fail')]))).toThrow(
      'no maximum grade',
    )
  })

  test('imports the feedback zip, whatever the names', () => {
    const odd = { ...CLASS[1], student: '../bo_13_x' }
    const made = feedbackZip('Ball', [CLASS[0], odd, CLASS[2]], () => undefined)
    expect(moodleImportsFeedback(made.content, [11, 12, 13])).toEqual([
      { participant: 11, text: expect.stringContaining('The circle stayed at x < 5. (line 7)') },
      { participant: 12, text: expect.stringContaining('5 of 5 points') },
    ])
  })
})

test('the plain CSV has everyone, and no total for one who waits', () => {
  const made = plainGradebook(RUBRIC, [
    marked('=ada', { style: 1, comments: '@home' }),
    marked('bo', {}),
  ])
  expect(Papa.parse(made.content.trim(), { header: true }).data).toMatchObject([
    {
      student: "'=ada",
      moves: 'pass',
      points: '4',
      out_of: '5',
      comment: "'@home",
      style_points: '1',
    },
    { student: 'bo', points: '', moves_points: '2', style_points: '' },
  ])
})

test('any names and comments give one plain file each, and only comments in a program', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aA./\\:\n\r\u2028 김'.split(''), 'con') })
  const property = fc.property(fc.array(text, { maxLength: 6 }), (texts) => {
    const named = texts.map((student) => ({ ...marked('x', { style: 1 }), student }))
    const files = Object.keys(unzipSync(feedbackZip('Ball', named, () => undefined).content))
    expect(new Set(files.map((name) => name.toLowerCase())).size).toBe(texts.length)
    for (const name of files) expect(name).toMatch(/^(?!con\.)[^./\\:\n\r]+\.txt$/i)
    const commented = marked('ada_1_2_ball.py', { style: 1, comments: texts.join('') })
    const [program] = Object.values(
      unzipSync(feedbackZip('Ball', [commented], () => SOURCE).content),
    )
    expect(Buffer.from(program).toString().replace(/^#.*/gm, '').trim()).toBe('x = 1')
  })
  fc.assert(property, { seed: 1, numRuns: 50 })
})
