import type { Assignment } from '../../core/assignment'
import { CHECKS } from './checks'
import { judge } from './judge'

/** As a word or after “horse”, and not inside “trace” or “Grace”. */
const NAMES_A_RACE = /(?<![A-Za-z])(horses?)?race|Race|RACE|Horses?race/

export const race: Assignment = {
  id: 'race',
  title: 'horse race',
  languages: ['python'],
  checks: CHECKS,
  scenario: { name: 'race', seed: 1, seconds: 15, inputs: [{ type: 'click', x: 0.5, y: 0.5 }] },
  mainFile: 'Race.py',
  countSigns: (fileName, code) =>
    [NAMES_A_RACE.test(fileName), /Horse/.test(code), /GraphWin/.test(code)].filter(Boolean).length,
  check: judge,
}
