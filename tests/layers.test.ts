import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { faultOf } from '../scripts/lint-layers.mjs'

test.each([
  ['renderer/study/core/plan.ts', '../services/sessions'],
  ['renderer/study/services/sessions.ts', '../ui/page'],
  ['renderer/services/host.ts', '../study/core/study'],
  ['renderer/simulations/midpoint/bot.ts', '../../trials/core/trial'],
  ['renderer/workbench/plot.tsx', '../windows/simulation/page'],
  ['renderer/domain/csv.ts', 'node:fs'],
  ['renderer/simulations/race/model.ts', './view/View'],
  ['renderer/simulations/race/model.ts', '../chase/hero'],
  ['renderer/services/sound.ts', 'electron'],
  ['renderer/ui/Shell.tsx', '../stage/Scene'],
  ['renderer/study/ui/page.tsx', '../../trials/ui/page'],
  ['renderer/elsewhere/new.ts', '../domain/csv'],
  ['electron/menu.ts', '../renderer/simulations/views'],
])('%s may not import %s', (file, source) => {
  expect(faultOf(resolve(file), source)).toMatch(/import/)
})
