import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { DEFAULT_STUDY } from '../../../renderer/study/core/study'
import { checkStudy } from '../../../renderer/study/core/study-file'
import { observed } from '../simulated'
import { rowsOf, tickworld } from '../../tickworld'
import { memoryHost } from '../../services/memory-host'

const study = 'Simulated'
const setUpWith = (...names) =>
  checkStudy({
    ...DEFAULT_STUDY,
    name: study,
    practiceTrials: 0,
    separations: [200],
    angles: [0],
    groups: names.map((name, at) => ({ name, feedback: at === 0 ? 'always' : null })),
  })
const [BEFORE, AFTER] = [setUpWith('A', 'B'), setUpWith('Control', 'B')]

function machine() {
  const host = memoryHost()
  const window = host.open({ page: 'study' })
  const renamed = (setUp) => window.call('study:getRenamedGroups', { study, setUp })
  const exported = async (kind) => `saved/${await window.call('study:exportData', { study, kind })}`
  return {
    host,
    window,
    renamed,
    exported,
    async run(setUp, participant, group, trials = 2, more = {}) {
      const arrival = { study: setUp, participant, group, answers: {} }
      let { progress } = await window.call('study:beginSession', arrival)
      for (let done = 0; done < trials; done++) {
        const click = { x: 300 + 7 * Number(participant.slice(1)), y: 300 }
        progress = await window.call(
          'study:storeTrial',
          observed(progress.next, { click, ...more }),
        )
      }
      await window.call('study:leaveSession')
    },
    offers: async (setUp) =>
      (await renamed(setUp)).offers.map(({ from, to }) => `${from} to ${to}`),
    join: async (setUp) => window.call('study:countGroupsAs', (await renamed(setUp)).offers[0]),
    enrolment: (setUp) => window.call('study:getEnrolment', setUp),
    async groups() {
      const rows = rowsOf(host.disk.text(await exported('standard')))
      return Object.fromEntries(rows.map(({ participant, group }) => [participant, group]))
    },
    async importFrom(other) {
      window.picks = [other.host.disk.file(await other.exported('data'))]
      await window.call('study:importData')
    },
  }
}

async function renamedMidway() {
  const lab = machine()
  await lab.run(BEFORE, 'p1', 'A')
  await lab.run(BEFORE, 'p2', 'B')
  await lab.run(BEFORE, 'p3', 'A')
  await lab.run(AFTER, 'p4', 'B')
  await lab.run(AFTER, 'p5', 'Control')
  return lab
}
const JOINED = { p1: 'Control', p2: 'B', p3: 'Control', p4: 'B', p5: 'Control' }

test('people who leave before a trial that counts do not weigh on the balance', async () => {
  const lab = machine()
  await lab.run(BEFORE, 'p1', 'A', 0)
  await lab.run(BEFORE, 'p2', 'A', 1, { click: null, flaws: ['interrupted'] })
  await lab.run({ ...BEFORE, practiceTrials: 2 }, 'p3', 'A', 1)
  await lab.run(BEFORE, 'p1', 'B', 1)
  expect(await lab.enrolment(BEFORE)).toMatchObject({ groupSizes: [0, 1], suggestedGroup: 'A' })
  expect(await lab.window.call('study:findParticipant', { study, participant: 'p1' })).toEqual({
    participant: 'p1',
    group: 'B',
  })
})

test('a renamed group is one group once it is joined, and two again when it is separated', async () => {
  const lab = await renamedMidway()
  expect((await lab.renamed(AFTER)).offers).toMatchObject([{ from: 'A', to: 'Control', people: 2 }])
  await lab.join(AFTER)
  expect(await lab.offers(AFTER)).toEqual([])
  expect(await lab.groups()).toEqual(JOINED)
  expect(await lab.enrolment(AFTER)).toEqual({
    groupSizes: [3, 2],
    suggestedGroup: 'B',
    withOtherSettings: 0,
  })
  const { call } = lab.window
  const {
    comparison: { levels },
  } = await call('study:compare', {
    study,
    by: ['group'],
    measure: 'mean_error_px',
    unit: 'px',
  })
  expect(levels.map(({ level }) => level)).toEqual(['B', 'Control'])
  expect((await call('study:getResults', { study, participant: null })).report.warnings).toEqual([])
  expect((await call('study:findParticipant', { study, participant: 'p1' })).group).toBe('Control')

  await call('study:countGroupsAs', (await lab.renamed(AFTER)).joined[0])
  expect(await lab.groups()).toEqual({ ...JOINED, p1: 'A', p3: 'A' })
  expect(await lab.renamed(AFTER)).toMatchObject({ offers: [{ from: 'A' }], joined: [] })
})

test('the join holds for copies, for another machine’s sessions and on another machine', async () => {
  const [lab, second, analyst] = [await renamedMidway(), machine(), machine()]
  await second.importFrom(lab)
  await second.run(BEFORE, 'p6', 'A')
  await lab.join(AFTER)
  await lab.importFrom(second)
  await analyst.importFrom(lab)
  await second.importFrom(lab)
  for (const one of [lab, second, analyst])
    expect(await one.groups()).toEqual({ ...JOINED, p6: 'Control' })
})

test('the commands obey the join', async () => {
  const lab = await renamedMidway()
  await lab.join(AFTER)
  const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'data.jsonl'), lab.host.disk.text(await lab.exported('data')))
  const printed = (...args) => rowsOf(tickworld('study', ...args, folder).stdout)
  const rows = printed('export')
  expect(Object.fromEntries(rows.map((row) => [row.participant, row.group]))).toEqual(JOINED)
  const tests = printed('compare', '--by', 'group').map((row) =>
    [row.level_a, row.level_b, row.n_a, row.n_b].join(),
  )
  expect(new Set(tests)).toEqual(new Set(['B,Control,2,3']))
}, 60_000)

test('a new group with the old name stays apart, and a second rename takes everyone along', async () => {
  const lab = await renamedMidway()
  await lab.join(AFTER)
  await lab.run(setUpWith('Control', 'B', 'A'), 'p6', 'A')
  expect(await lab.groups()).toEqual({ ...JOINED, p6: 'A' })
  const last = setUpWith('Sham', 'B', 'A')
  await lab.join(last)
  expect((await lab.enrolment(last)).groupSizes).toEqual([3, 2, 1])
})

test('only what may be a rename is offered', async () => {
  const lab = machine()
  await lab.run(BEFORE, 'p1', 'A')
  await lab.run(BEFORE, 'p2', 'B')
  expect(await lab.offers(setUpWith('B', 'A', 'C'))).toEqual([])
  expect(await lab.offers(setUpWith('B'))).toEqual([])
  expect((await lab.offers(setUpWith('X', 'Y'))).toSorted()).toEqual(['A to X', 'B to Y'])
  expect(await lab.offers(setUpWith('B', 'X', 'Y'))).toEqual(['A to X', 'A to Y'])
})

test('a session that began under the old name resumes with its own settings', async () => {
  const lab = machine()
  await lab.run(BEFORE, 'p1', 'A', 1)
  await lab.join(AFTER)
  const [{ session }] = (await lab.window.call('study:listUnfinished')).unfinished
  const resumed = await lab.window.call('study:resumeSession', session)
  expect(resumed.study.feedback).toBe('always')
  await lab.window.call('study:storeTrial', observed(resumed.progress.next))
  expect(await lab.groups()).toEqual({ p1: 'Control' })
})

test('a decision of version 2 keeps opening', async () => {
  const lab = machine()
  const fixture = join(import.meta.dirname, '../fixtures/simulated-joined-groups.jsonl')
  lab.host.disk.put('data/midpoint-data/old.jsonl', readFileSync(fixture))
  expect(await lab.groups()).toEqual({ p1: 'Control' })
})
