import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { folderAt } from '../../electron/disk'
import { isSession, isTrial } from '../../renderer/study/core/entries'
import { lineOf, readLine, readLines } from '../../renderer/study/core/lines'
import { MAX_ATTEMPTS } from '../../renderer/study/core/session'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { causeOf } from '../../renderer/services/file-errors'
import { LiveSession, newSession } from '../../renderer/study/services/live-session'
import { TrialStore } from '../../renderer/study/services/trial-store'
import { observed, simulatedClass, simulatedSession, writeSessions } from './simulated'

let store
beforeEach(() => void (store = new TrialStore(folderAt(mkdtempSync(join(tmpdir(), 'tickworld-'))))))
afterEach(() => rmSync(store.folder.path, { recursive: true }))

const SMALL = {
  ...DEFAULT_STUDY,
  practiceTrials: 0,
  separations: [100, 200],
  angles: [0],
  breakEvery: 2,
}
const sessionOf = (participant) => newSession({ study: SMALL, participant, group: '', answers: {} })
const read = (text) =>
  readLines(
    text.split(/(?<=\n)/).map((line) => ({ text: line, isUtf8: true })),
    () => 'file',
  )
const SPOILED = { flaws: ['focus_lost'] }
const onlyFile = () => join(store.folder.path, readdirSync(store.folder.path)[0])

function answer(live, more = {}) {
  const { next } = live.progress
  live.record(observed(next, more))
  return next.item
}

test('an invalid trial comes again at the end of its block', async () => {
  const live = new LiveSession(store, await sessionOf('007'), [])
  expect([SPOILED, {}, {}, {}, {}].map((more) => answer(live, more))).toEqual([1, 2, 1, 3, 4])
  expect(live.progress).toEqual({ next: undefined, done: 4, total: 4, givenUp: 0 })
})

test('a session ends even if every trial is invalid', async () => {
  const live = new LiveSession(store, await sessionOf('007'), [])
  while (live.progress.next) answer(live, SPOILED)
  expect(live.entries.filter(isTrial)).toHaveLength(4 * MAX_ATTEMPTS)
})

test('a line torn at any byte loses no other line, and the session resumes at that trial', async () => {
  const session = await sessionOf('Zoë')
  store.append([session])
  const live = new LiveSession(store, session, [])
  answer(live)
  const safe = readFileSync(onlyFile()).length
  answer(live)
  const whole = readFileSync(onlyFile())
  for (let length = safe + 1; length < whole.length - 1; length++) {
    const { entries, notes } = await read(whole.subarray(0, length).toString())
    expect([entries.length, notes.length]).toEqual([2, 1])
  }
  writeFileSync(onlyFile(), whole.subarray(0, safe + 100))
  const { entries } = await store.read()
  expect(answer(new LiveSession(store, entries.find(isSession), entries.filter(isTrial)))).toBe(2)
  expect((await store.read()).entries.filter(isTrial).map(({ item }) => item)).toEqual([1, 2])
})

test('a full disk holds the session back, and a retry stores the trial once', async () => {
  let isFull = true
  const disk = {
    has: () => true,
    append(entries) {
      if (isFull) throw Object.assign(new Error('write failed'), { code: 'ENOSPC' })
      store.append(entries)
    },
  }
  const live = new LiveSession(disk, await sessionOf('007'), [])
  const observation = observed(live.progress.next)
  const failure = await Promise.resolve()
    .then(() => live.record(observation))
    .catch(causeOf)
  expect([failure, live.progress.done, live.entries.at(-1).id]).toEqual([
    'the disk is full',
    0,
    observation.id,
  ])
  isFull = false
  expect([live.record(observation).done, live.record(observation).done]).toEqual([1, 1])
  expect(readFileSync(onlyFile(), 'utf8').trim().split('\n')).toHaveLength(1)
})

test('a session whose file is taken away is written again, whole', async () => {
  const live = new LiveSession(store, await sessionOf('007'), [])
  answer(live)
  rmSync(store.folder.path, { recursive: true })
  answer(live)
  expect((await store.read()).entries).toEqual(live.entries)
})

test('importing adds only what is new', async () => {
  const entries = simulatedSession('sim-1', 1)
  await store.add(entries.slice(0, 10))
  expect(await store.add(entries)).toEqual(entries.slice(10))
  expect(await store.add(entries)).toEqual([])
  expect((await store.read()).entries).toEqual(entries)
})

test('damaged and newer lines are reported and kept, also when another session is deleted', async () => {
  const [one, other] = simulatedClass(2)
  const odd = 'not JSON\n{"format":"tickworld-trial","version":99}\n'
  writeFileSync(
    join(store.folder.path, 'both.jsonl'),
    odd + [...one, ...other].map(lineOf).join(''),
  )
  appendFileSync(writeSessions(store.folder.path, [one])[0], lineOf(one[1]).slice(0, 200))
  expect((await store.read()).problems).toEqual([
    expect.stringContaining('line 1, as damaged'),
    expect.stringContaining('newer version'),
  ])
  await store.delete(new Set([one[0].session]))
  expect(readdirSync(store.folder.path)).toEqual(['both.jsonl'])
  expect(readFileSync(onlyFile(), 'utf8')).toBe(odd + other.map(lineOf).join(''))
})

test('a session ID cannot name another file', () => {
  const entry = { ...simulatedSession('sim-1', 1)[1], session: '../elsewhere' }
  expect(readLine({ text: lineOf(entry), isUtf8: true })).toBe('damaged')
})

test('a data file of version 1 keeps opening', async () => {
  cpSync(
    join(import.meta.dirname, 'fixtures', 'simulated-v1.jsonl'),
    join(store.folder.path, 'old.jsonl'),
  )
  const { entries, problems } = await store.read()
  const live = new LiveSession(store, entries.find(isSession), entries.filter(isTrial))
  expect([problems, live.session.participant, live.progress.next.item]).toEqual([[], 'sim-1', 3])
})

test('a damaged line in mid-file is a problem, and one that a crash tore is only noted', async () => {
  const lines = simulatedSession('sim-1', 1).map(lineOf)
  const broken = `${lines[5].slice(0, 100)}\n`
  const [damaged, torn] = [lines.with(5, broken), lines.toSpliced(5, 0, broken)]
  expect(await read(damaged.join(''))).toMatchObject({
    problems: ['file: 1 line left out, from line 6, as damaged or not trial data.'],
    notes: [],
  })
  expect(await read(torn.join(''))).toMatchObject({
    problems: [],
    notes: ['file: 1 line left out, from line 6, as cut short.'],
  })
})

test('lines in Windows-1252 are refused, so that no ID is garbled', async () => {
  const text = simulatedSession('Zoë', 1).map(lineOf).join('')
  writeFileSync(join(store.folder.path, 'saved.jsonl'), text, 'latin1')
  expect(await store.read()).toMatchObject({
    entries: [],
    problems: [expect.stringContaining('not UTF-8')],
  })
})
