import { expect, test } from 'vitest'
import { assignmentMatching } from '../../../renderer/programs/assignments'
import { languageOf } from '../../../renderer/programs/languages'

const WINDOW = 'win = GraphWin()'

test.each([
  ['race.py', '', 'race'],
  ['main.py', `class Horse: pass\n${WINDOW}`, 'race'],
  ['horse_race.py', WINDOW, 'race'],
  ['MyRace2.py', WINDOW, 'race'],
  ['snowman.py', WINDOW, undefined],
  ['Grace snowman.py', WINDOW, undefined],
  ['trace.py', WINDOW, undefined],
])('%s with %j is checked as: %s', (name, code, id) => {
  expect(assignmentMatching(languageOf(name), name, code)?.id).toBe(id)
})
