import type { Assignment } from '../../core/assignment'
import { CHECKS, MANUAL_CHECKS } from './checks'
import { judgeChase } from './judge'

export const chase: Assignment = {
  id: 'chase',
  title: 'chase',
  languages: ['processing'],
  checks: CHECKS,
  manual: MANUAL_CHECKS,
  scenario: {
    name: 'chase',
    seed: 1,
    seconds: 30,
    inputs: [{ type: 'click', on: 'NITE', ms: 5000 }],
  },
  mainFile: 'Chase.pde',
  countSigns: (fileName, code) =>
    [
      /chase/i.test(fileName) || /\bchase\s*\(/.test(code),
      /"NITE"/i.test(code),
      /\b(Monster|Hero)\b/.test(code),
    ].filter(Boolean).length,
  check: judgeChase,
}
