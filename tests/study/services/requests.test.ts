import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lineOf } from '../../../renderer/study/core/lines'
import { DEFAULT_STUDY } from '../../../renderer/study/core/study'
import { offerResumeAfterCrash } from '../../../renderer/study/services/crash-marker'
import { designOf } from '../../../renderer/study/services/live-session'
import { freshRun, routeFor } from '../../../renderer/services/routes'
import { FULL_DESIGN, observed, simulatedClass } from '../simulated'
import { rowsOf } from '../../tickworld'
import { MemoryDisk, memoryHost } from '../../services/memory-host'

const study = {
  ...DEFAULT_STUDY,
  name: 'Simulated',
  practiceTrials: 0,
  separations: [200],
  angles: [0],
}

async function begun() {
  const host = memoryHost()
  const window = host.open({ page: 'study' })
  const state = await window.call('study:beginSession', {
    study,
    participant: 'sim-1',
    group: '',
    answers: {},
  })
  return { host, window, state }
}

test('a session that crashed is offered again, resumes, and exports each trial once', async () => {
  const { host, window, state } = await begun()
  await window.call('study:storeTrial', observed(state.progress.next))

  const again = memoryHost(host.disk)
  offerResumeAfterCrash(again)
  const [resumed] = again.opened
  const [{ session }] = (await resumed.call('study:listUnfinished')).unfinished
  const { progress } = await resumed.call('study:resumeSession', session)
  await resumed.call('study:storeTrial', observed(progress.next))
  const name = await resumed.call('study:exportData', { study: study.name, kind: 'standard' })
  expect(rowsOf(host.disk.text(`saved/${name}`)).map(({ item }) => item)).toEqual(['1', '2'])
})

test('with a full disk, closing asks until the trial is saved elsewhere', async () => {
  const { host, window, state } = await begun()
  host.disk.fault = 'ENOSPC'
  await expect(window.call('study:storeTrial', observed(state.progress.next))).rejects.toThrow(
    'the disk is full',
  )
  window.saysYes = false
  await window.close()
  expect([host.opened.length, window.questions.length]).toEqual([1, 1])

  host.disk.fault = undefined
  await window.call('study:saveSession')
  await window.close()
  expect([host.opened.length, window.questions.length]).toEqual([0, 1])
  expect([...host.disk.files.keys()]).not.toContain('data/study-running')
})

test('a participant is deleted only after a yes', async () => {
  const { host, window, state } = await begun()
  await window.call('study:storeTrial', observed(state.progress.next))
  const stored = []
  for (window.saysYes of [false, true]) {
    await window.call('study:deleteParticipant', { study: study.name, participant: 'sim-1' })
    stored.push([...host.disk.files.keys()].some((path) => host.disk.text(path).includes('sim-1')))
  }
  expect(stored).toEqual([true, false])
})

const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures', name))
const everything = ({ disk }) =>
  [...disk.files.keys()]
    .filter((path) => path.startsWith('data/'))
    .map((path) => disk.text(path))
    .join('')
const resultsIn = (window, name = 'Simulated class') =>
  window.call('study:getResults', { study: name, participant: null })
const idsIn = async (window) =>
  (await resultsIn(window)).report.people.map(({ participant }) => participant)

/** A machine that has imported these sessions. They stay picked, for another import. */
async function machineWith(sessions) {
  const host = memoryHost()
  const window = host.open({ page: 'study' })
  window.picks = sessions.map((entries, at) =>
    host.disk.put(`stick/${at}.jsonl`, entries.map(lineOf).join('')),
  )
  await window.call('study:importData')
  return { host, window }
}

test('a withdrawal lasts: importing that session again asks first', async () => {
  const { host, window } = await machineWith(simulatedClass(2))
  await window.call('study:deleteParticipant', { study: 'Simulated class', participant: 'sim-2' })
  window.saysYes = false
  await window.call('study:importData')
  expect([window.questions[1], await idsIn(window)]).toEqual([
    expect.stringContaining('“sim-2” was withdrawn'),
    ['sim-1'],
  ])
  expect(everything(host)).not.toContain('sim-2')
  window.saysYes = true
  await window.call('study:importData')
  expect(await idsIn(window)).toEqual(['sim-1', 'sim-2'])
})

test('an ID that was renamed leaves the disk, and an old copy does not bring it back', async () => {
  const [whole] = simulatedClass(1)
  const { host, window } = await machineWith([whole.slice(0, 9)])
  for (const [from, to] of [
    ['sim-1', 'slip'],
    ['slip', 'P9'],
  ])
    await window.call('study:renameParticipant', { study: 'Simulated class', from, to })
  window.picks = [host.disk.put('stick/whole.jsonl', whole.map(lineOf).join(''))]
  await window.call('study:importData')
  expect([await idsIn(window), (await resultsIn(window)).report.everyone.trials]).toEqual([
    ['P9'],
    40,
  ])
  expect(everything(host)).not.toMatch(/sim-1|slip/)
})

test('the exclusion rule keeps each row, and travels with the data file', async () => {
  const [whole, left] = simulatedClass(2)
  const { host, window } = await machineWith([whole, left.slice(0, 12)])
  const rule = { shortestMs: 700, largestPx: null, completeOnly: true }
  await window.call('study:keepRule', { study: 'Simulated class', rule })
  const exported = async (kind) =>
    `saved/${await window.call('study:exportData', { study: 'Simulated class', kind })}`
  const rows = rowsOf(host.disk.text(await exported('standard')))
  expect(rows).toHaveLength(whole.length - 1 + 11)
  expect(new Set(rows.map((row) => row.excluded_reason))).toEqual(
    new Set(['', 'too_fast', 'incomplete', 'too_fast incomplete']),
  )

  const other = memoryHost().open({ page: 'study' })
  other.picks = [host.disk.file(await exported('data'))]
  await other.call('study:importData')
  const excluded = rows.filter((row) => row.excluded_reason).length
  expect(await resultsIn(other)).toMatchObject({
    exclusions: { rule },
    report: { everyone: { participants: 1, excluded } },
  })
})

test('an export that follows a rule at once obeys it', async () => {
  const { host, window } = await machineWith(simulatedClass(2))
  const study = 'Simulated class'
  const rule = { shortestMs: 5000, largestPx: null, completeOnly: false }
  const [, name] = await Promise.all([
    window.call('study:keepRule', { study, rule }),
    window.call('study:exportData', { study, kind: 'summary' }),
  ])
  expect(rowsOf(host.disk.text(`saved/${name}`))[0]).toMatchObject({
    n_trials: '0',
    n_excluded: '80',
  })
})

test('the smallest group is suggested, and other settings under the same name are reported', async () => {
  const sessions = simulatedClass(3, FULL_DESIGN)
  const design = await designOf(sessions[0][0].study)
  const { window } = await machineWith(
    sessions.map((entries) => entries.map((entry) => ({ ...entry, design }))),
  )
  const enrolment = (change) =>
    window.call('study:getEnrolment', { ...sessions[0][0].study, ...change })
  expect(await enrolment({})).toEqual({
    groupSizes: [1, 2],
    suggestedGroup: 'Told',
    withOtherSettings: 0,
  })
  expect([
    await enrolment({ repeats: 3 }),
    await enrolment({ repeats: 3, name: 'New' }),
  ]).toMatchObject([{ withOtherSettings: 3 }, { withOtherSettings: 0 }])
})

test('trials that were given up raise a warning', async () => {
  const { window, state } = await begun()
  let progress = await window.call('study:storeTrial', observed(state.progress.next))
  while (progress.next)
    progress = await window.call(
      'study:storeTrial',
      observed(progress.next, { flaws: ['frame_gap'] }),
    )
  expect([progress.givenUp, (await resultsIn(window, study.name)).report.warnings]).toEqual([
    1,
    [expect.stringMatching(/given up.*“sim-1”/)],
  ])
})

test('a damaged session line is reported in place of Resume, with the participant’s ID', async () => {
  const { host, window, state } = await begun()
  await window.call('study:storeTrial', observed(state.progress.next))
  const path = [...host.disk.files.keys()].find((one) => one.endsWith('.jsonl'))
  host.disk.put(path, host.disk.text(path).replace('"plan"', '"plan'))
  expect(await window.call('study:listUnfinished')).toEqual({
    unfinished: [],
    problems: [expect.stringContaining('“sim-1” cannot be resumed')],
  })
  expect((await resultsIn(window, study.name)).problems).toEqual([
    expect.stringMatching(/^The data of “sim-1” in Simulated: 1 line.*damaged/),
  ])
})

test('an unfinished session of version 1 resumes, and its file then holds both versions', async () => {
  const host = memoryHost()
  const {
    session,
    study: { name },
  } = JSON.parse(fixture('simulated-v1.jsonl').toString().split('\n')[0])
  host.disk.put(`data/midpoint-data/${session}.jsonl`, fixture('simulated-v1.jsonl'))
  const window = host.open({ page: 'study' })
  let { progress } = await window.call('study:resumeSession', session)
  expect(progress.next).toMatchObject({ item: 3, showMs: 3000, delayMs: 0 })
  while (progress.next) progress = await window.call('study:storeTrial', observed(progress.next))
  expect(everything(host)).toMatch(/trial","version":1.*trial","version":3/s)
  expect(await resultsIn(window, name)).toMatchObject({
    problems: [],
    report: { warnings: [], everyone: { trials: progress.total } },
  })
})

test('settings, data and decisions of version 2 keep opening', async () => {
  const host = memoryHost()
  host.disk.put('data/study-settings.json', fixture('study-settings-v2.json'))
  host.disk.put('data/midpoint-data/old.jsonl', fixture('simulated-v2.jsonl'))
  const window = host.open({ page: 'study' })
  expect({ version: 2, ...(await window.call('study:getSettings')) }).toEqual(
    JSON.parse(fixture('study-settings-v2.json')),
  )
  expect(await resultsIn(window)).toMatchObject({
    problems: [],
    exclusions: { rule: { largestPx: 150 } },
    report: { people: [{ participant: 'sim-renamed', trials: 2 }] },
  })
})

test('a single trial that the disk refuses makes closing ask, until it is exported', async () => {
  const host = memoryHost()
  const window = host.open(routeFor(freshRun('midpoint')))
  host.disk.fault = 'EROFS'
  const observation = observed(simulatedClass(1)[0][0].plan[0])
  await expect(window.call('singleTrials:store', { observation, seed: 1 })).rejects.toThrow(
    'read-only',
  )
  window.saysYes = false
  await window.close()
  expect([host.opened.length, window.questions]).toEqual([
    1,
    [expect.stringContaining('1 trial could not be saved')],
  ])
  window.pickSaveFile = async ({ name }) => new MemoryDisk().file(name)
  await window.call('singleTrials:export')
  await window.close()
  expect([host.opened.length, window.questions.length]).toEqual([0, 1])
})
