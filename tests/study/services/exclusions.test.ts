import { join } from 'node:path'
import readExcelFile from 'read-excel-file/universal'
import { expect, test } from 'vitest'
import { isTrial } from '../../../renderer/study/core/entries'
import { lineOf } from '../../../renderer/study/core/lines'
import { memoryHost } from '../../services/memory-host'
import { rowsOf, tickworld } from '../../tickworld'
import { FULL_DESIGN, simulatedClass, simulatedSession } from '../simulated'

const study = 'Simulated class'
const CLASS = simulatedClass(4, FULL_DESIGN)

function machine(sessions = CLASS) {
  const host = memoryHost()
  const window = host.open({ page: 'study' })
  const add = (entries) =>
    host.disk.put(`data/midpoint-data/${entries[0].session}.jsonl`, entries.map(lineOf).join(''))
  sessions.forEach(add)
  const call = (name, request) => window.call(`study:${name}`, { study, ...request })
  const exported = async (kind) => `saved/${await call('exportData', { kind })}`
  const results = () => call('getResults', { participant: null })
  return {
    host,
    add,
    call,
    exported,
    results,
    count: async () => (await results()).report.everyone.participants,
    exclude: (participant, reason) => call('excludeParticipant', { participant, reason }),
    async importFrom(other) {
      window.picks = [other.host.disk.file(await other.exported('data'))]
      await window.call('study:importData')
    },
  }
}

test('an excluded person keeps their rows, and including them again restores the results', async () => {
  const { host, exclude, results, exported, count } = machine()
  const before = await results()
  await exclude('sim-2', 'Fell asleep')
  expect(await count()).toBe(3)
  const rows = rowsOf(host.disk.text(await exported('standard')))
  expect(rows).toHaveLength(CLASS.flat().filter(isTrial).length)
  const marked = rows.filter((row) => row.excluded_reason)
  expect(new Set(marked.map((row) => `${row.participant} ${row.excluded_reason}`))).toEqual(
    new Set(['sim-2 participant']),
  )
  await exclude('sim-2', null)
  expect(await results()).toEqual(before)
})

test('an exclusion follows a new ID, covers a later session, and goes with a withdrawal', async () => {
  const { host, add, call, exclude, results, count } = machine()
  await exclude('sim-2', 'Fell asleep')
  await call('renameParticipant', { from: 'sim-2', to: 'two' })
  add(simulatedSession('two', 8, FULL_DESIGN))
  expect([await count(), [...(await results()).exclusions.people]]).toEqual([
    3,
    [['two', 'Fell asleep']],
  ])
  await call('deleteParticipant', { participant: 'two' })
  expect(host.disk.text('data/midpoint-data/decisions.jsonl')).not.toMatch(/asleep|"two"/)
})

test('an exclusion travels with the data, and never overrules a decision made here', async () => {
  const [first, second] = [machine(), machine([])]
  await first.exclude('sim-2', 'Fell asleep')
  await second.importFrom(first)
  expect(await second.count()).toBe(3)
  await second.exclude('sim-2', null)
  await first.exclude('sim-2', 'Asleep again')
  await second.importFrom(first)
  expect(await second.count()).toBe(4)
})

test('a device can be left out, and is still offered afterward', async () => {
  const byTouch = CLASS[0].map((line) => (isTrial(line) ? { ...line, device: 'touch' } : line))
  const { call, count, results } = machine(CLASS.with(0, byTouch))
  const touch = { column: 'device', level: 'touch' }
  await call('excludeEquipment', { excluded: [touch] })
  expect(await count()).toBe(3)
  expect((await results()).report.equipment).toContainEqual(touch)
})

test('the workbook has the screen’s ANOVA, and the reason for an exclusion', async () => {
  const { host, call, exclude, exported } = machine()
  await exclude('sim-2', '=Fell asleep')
  const by = ['planned_ms', 'separation_px']
  const { anova } = await call('compare', { by, measure: 'mean_error_px', unit: 'px' })
  const { bytes } = host.disk.files.get(await exported('workbook'))
  const sheets = await readExcelFile(new Blob([bytes]))
  const dataOf = (name) => sheets.find(({ sheet }) => sheet === name).data
  const rows = dataOf('ANOVA').filter((row) => row[0] === by.join() && row[1] === 'mean_error_px')
  expect(rows.map((row) => row.slice(3, 6))).toEqual(
    anova.effects.map((effect) => [1, 2, expect.closeTo(effect.test.f, 5)]),
  )
  expect(dataOf('Participants')[2].at(-1)).toBe('=Fell asleep')
})

test('the decisions of version 3 open, and the command obeys them', () => {
  const files = ['simulated-v2.jsonl', 'simulated-exclusions-v3.jsonl']
  const { stdout, stderr, status } = tickworld(
    'study',
    'export',
    ...files.map((name) => join(import.meta.dirname, '../fixtures', name)),
  )
  expect(status).toBe(0)
  expect(stderr).toContain('(Misread the instructions)')
  expect(
    rowsOf(stdout)
      .map((row) => row.excluded_reason)
      .join(),
  ).toContain('device participant')
})
