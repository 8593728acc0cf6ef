import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { faultOf } from '../scripts/lint-layers.mjs'

test.each([
  ['renderer/domain/study/plan.ts', '../../simulations/midpoint/params'],
  ['renderer/domain/csv.ts', 'node:fs'],
  ['renderer/simulations/race/model.ts', './view/View'],
  ['renderer/simulations/race/model.ts', '../chase/hero'],
  ['renderer/services/sound.ts', 'electron'],
  ['renderer/ui/Shell.tsx', '../stage/Scene'],
  ['renderer/windows/study/page.tsx', '../trials/page'],
  ['renderer/elsewhere/new.ts', '../domain/csv'],
  ['electron/menu.ts', '../renderer/simulations/views'],
])('%s may not import %s', (file, source) => {
  expect(faultOf(resolve(file), source)).toMatch(/import/)
})
