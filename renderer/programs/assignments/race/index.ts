import type { Assignment } from '../../core/assignment'
import { CHECKS } from './checks'
import { judge } from './judge'

export const race: Assignment = {
  id: 'race',
  title: 'horse race',
  languages: ['python'],
  checks: CHECKS,
  mainFile: 'Race.py',
  countSigns: (fileName, code) =>
    [/race/i.test(fileName), /Horse/.test(code), /GraphWin/.test(code)].filter(Boolean).length,
  check: judge,
}
