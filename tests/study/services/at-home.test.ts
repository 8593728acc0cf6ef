import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { createGateway } from '../../../renderer/services/gateway'
import { trialColumns } from '../../../renderer/study/core/columns'
import { durationInWords } from '../../../renderer/study/core/duration'
import { refreshRateOf } from '../../../renderer/study/core/equipment'
import { invitationOf } from '../../../renderer/study/core/invitation'
import { lineOf, readLine } from '../../../renderer/study/core/lines'
import { TIME_PRESSURE } from '../../../renderer/study/core/presets'
import { DEFAULT_STUDY } from '../../../renderer/study/core/study'
import { checkStudy } from '../../../renderer/study/core/study-file'
import { STUDY_PAGE_SERVICES } from '../../../renderer/study/services/page-list'
import { MemoryDisk, memoryHost } from '../../services/memory-host'
import { FULL_DESIGN, observed, simulatedClass, simulatedSession } from '../simulated'

const SMALL = { practiceTrials: 0, separations: [200], angles: [0] }
const bytesOf = (entries) => strToU8(entries.map(lineOf).join(''))

function machine() {
  const host = memoryHost()
  const window = host.open({ page: 'study' })
  const importZip = (bytes) => {
    window.picks = [{ name: 'Submissions.ZIP', read: async () => bytes }]
    return window.call('study:importData')
  }
  const stored = (folder) => [...host.disk.files.keys()].filter((path) => path.includes(folder))
  return { window, importZip, stored }
}

test('a course site’s zip says who is new, who came twice and what could not be read', async () => {
  const [one, two, three, four] = simulatedClass(4, SMALL).map(bytesOf)
  const { importZip } = machine()
  await importZip(zipSync({ 'a.jsonl': one }))
  const zip = zipSync({
    'ann_1_10_Study sim-1.jsonl': bytesOf(simulatedSession('sim-1', 9, SMALL)),
    'bo_2_11_Study sim-2.jsonl': two,
    'bo_LATE_2_12_Study sim-2-1.JSONL': two,
    Cé_3_assignsubmission_file: { 'mine.zip': zipSync({ 'x.jsonl': three }) },
    'di_4_13_Study.jsonl.txt': four,
    'ed_5_14_Study.html': strToU8('<html>'),
    'flo_6_15_Study.jsonl': strToU8('my answers\n'),
    '__MACOSX/._bo.jsonl': strToU8('x'),
  })
  expect(await importZip(zip)).toMatchObject({
    newcomers: ['sim-2', 'sim-3', 'sim-4'],
    problems: [
      'Took part more than once: “sim-1”.',
      'Handed in more than once, and counted once: “sim-2”.',
      expect.stringMatching(/^flo_6_15_Study.jsonl: 1 line left out/),
      '1 file in Submissions.ZIP could not be read as trial data: “ed_5_14_Study.html”.',
    ],
  })
  expect(await importZip(zip)).toMatchObject({ added: 0, newcomers: [] })
  expect((await importZip(zip.subarray(0, 500))).problems).toEqual([
    expect.stringContaining('could not be unpacked'),
  ])
})

test('Try It runs four trials and stores nothing', async () => {
  const { window, stored } = machine()
  let { progress } = await window.call('study:trySession', TIME_PRESSURE)
  let count = 0
  for (; progress.next; count++)
    progress = await window.call('study:storeTrial', observed(progress.next))
  await window.call('study:leaveSession')
  expect([count, stored('data/')]).toEqual([4, []])
})

test('a simulated class is marked, kept apart, and replaced by the next', async () => {
  const { window, stored } = machine()
  const study = checkStudy({ ...DEFAULT_STUDY, ...FULL_DESIGN, ...SMALL })
  await window.call('study:simulateClass', study)
  const name = await window.call('study:simulateClass', study)
  const resultsOf = (of) => window.call('study:getResults', { study: of, participant: null })
  const { report } = await resultsOf(name)
  expect([name, report.everyone.participants, report.everyone.trials, report.warnings]).toEqual([
    'Midpoint study (simulated)',
    24,
    96,
    [expect.stringContaining('simulated')],
  ])
  expect([(await resultsOf(study.name)).report.people, stored('midpoint-data')]).toEqual([[], []])
})

test('removing a simulated class leaves other classes and real data', async () => {
  const { window, stored, importZip } = machine()
  const study = checkStudy({ ...DEFAULT_STUDY, ...SMALL })
  const name = await window.call('study:simulateClass', study)
  await window.call('study:simulateClass', { ...study, name: 'Other' })
  await importZip(zipSync({ 'a.jsonl': bytesOf(simulatedSession('ann', 1, { ...SMALL, name })) }))
  await window.call('study:removeSimulatedClass', name)
  const { report } = await window.call('study:getResults', { study: name, participant: null })
  expect(report).toMatchObject({ isSimulated: false, people: [{ participant: 'ann' }] })
  expect(stored('midpoint-simulated')).toHaveLength(24)
})

test('the first group that a browser gave an ID holds, and the ID is not stored', async () => {
  const disk = new MemoryDisk()
  async function open(participant, linked) {
    const gateway = createGateway(STUDY_PAGE_SERVICES, memoryHost(disk))
    const groups = ['A', 'B']
    return (await gateway({}, 'atHome:assignGroup', { participant, groups, linked })).value
  }
  const opened = [['Ann', 'A'], ['Kit', 'B'], ['ann', 'B'], ['Kit', 'A'], ['Ann'], ['Kit']]
  const given = []
  for (const link of opened) given.push(await open(...link))
  expect(given.join('')).toBe('ABABAB')
  const byId = await open('Zoe')
  expect([await open('Zoe', 'A'), await open('Zoe', 'B')]).toEqual([byId, byId])
  expect(disk.text('data/groups.json')).not.toMatch(/ann|kit|zoe/i)
})

test('version 1 of the stored groups holds', async () => {
  const disk = new MemoryDisk()
  disk.put(
    'data/groups.json',
    readFileSync(join(import.meta.dirname, '../fixtures/groups-v1.json')),
  )
  const gateway = createGateway(STUDY_PAGE_SERVICES, memoryHost(disk))
  const request = { participant: 'Ann', groups: ['A', 'B'], linked: 'A' }
  expect(await gateway({}, 'atHome:assignGroup', request)).toMatchObject({ value: 'B' })
})

test.each([
  ['ID=007&Group=told', { participant: '007', group: 'Told' }],
  ['id=&group=', {}],
  ['group=C', { problem: expect.stringContaining('no group') }],
  [`id=${'x'.repeat(61)}`, { problem: expect.stringContaining('longer than 60') }],
])('the link %s is read', (link, wanted) => {
  const study = checkStudy({ ...DEFAULT_STUDY, ...FULL_DESIGN })
  expect(invitationOf(study, new URLSearchParams(link))).toEqual(wanted)
})

test.each([
  ['simulated-v1.jsonl', 'desktop'],
  ['simulated-v2.jsonl', 'desktop'],
  ['simulated-v3.jsonl', 'browser'],
])('the trials in %s were taken on the host %s', (name, host) => {
  const [, ...lines] = readFileSync(join(import.meta.dirname, '../fixtures', name), 'utf8')
    .trim()
    .split('\n')
    .map((text) => readLine({ text, isUtf8: true }))
  const trials = lines.filter(({ format }) => format !== 'tickworld-decision')
  expect(new Set(trials.map((trial) => `${trial.version} ${trial.host}`))).toEqual(
    new Set([`3 ${host}`]),
  )
})

test('a study that has a column named host keeps it', () => {
  const [, trial] = simulatedSession('sim-1', 1, { questions: [{ column: 'host', text: 'Who?' }] })
  const row = Object.fromEntries(trialColumns([trial]).map(([name, , cell]) => [name, cell(trial)]))
  expect(row).toMatchObject({ host: 19, tickworld_host: 'desktop' })
})

test('coarse timestamps give one refresh rate for one display', () => {
  const rates = [16, 16.7, 17, 8, 8.4, 6.9, 7, null].map((frameMs) => refreshRateOf({ frameMs }))
  expect(rates).toEqual([60, 60, 60, 120, 120, 144, 144, undefined])
})

test('the ready-made study takes about as long as its consent says', () => {
  expect(durationInWords(TIME_PRESSURE)).toBe('about 5 minutes')
})
