// Correcting an ID and withdrawing a participant, interrupted at every step.
import { describe, expect, test } from 'vitest'
import { lineOf } from '../../../renderer/study/core/lines'
import { finishChangeAfterCrash } from '../../../renderer/study/services/crash-marker'
import { simulatedSession } from '../simulated'
import { MemoryDisk, memoryHost } from '../../services/memory-host'

const study = 'Simulated class'
const FOLDER = 'data/midpoint-data'
const short = (id, seed) => simulatedSession(id, seed, { practiceTrials: 0 }).slice(0, 3)
// The person has three sessions, and one of them shares its file with someone else.
const [first, second, third, other] = ['slip', 'slip', 'slip', 'other'].map(short)
const textOf = (...sessions) => sessions.flat().map(lineOf).join('')

function diskWith(files) {
  const disk = new MemoryDisk()
  for (const [path, bytes] of files) disk.put(path, bytes)
  return disk
}

const START = [
  [`${FOLDER}/${first[0].session}.jsonl`, textOf(first)],
  [`${FOLDER}/${second[0].session}.jsonl`, textOf(second)],
  [`${FOLDER}/merged/both.jsonl`, textOf(other, third)],
]
const contentsOf = (disk) => [...disk.files.keys()].map((path) => [path, disk.text(path)])
const windowOn = (disk) => memoryHost(disk).open({ page: 'study' })

/** Runs some work, and gives every state of the disk that a kill could have left. */
async function statesDuring(disk, work) {
  const states = [contentsOf(disk)]
  const { files } = disk
  files.set = (path, file) => {
    if (path.endsWith('.part'))
      states.push([...contentsOf(disk), [path, file.bytes.slice(0, file.bytes.length / 2)]])
    Map.prototype.set.call(files, path, file)
    states.push(contentsOf(disk))
  }
  files.delete = (path) => {
    Map.prototype.delete.call(files, path)
    states.push(contentsOf(disk))
  }
  await work()
  return states
}

/** What the files hold, what the results show, and what importing old copies then does. */
async function outcomeOf(window, disk) {
  const results = () => window.call('study:getResults', { study, participant: null })
  const people = ({ report }) =>
    report.people.map((one) => `${one.participant} ${one.trials + one.invalid}`)
  const files = contentsOf(disk)
  const ids = files.flatMap(([, text]) => text.match(/(?<="participant":")\w+/g) ?? [])
  const shown = await results()
  window.picks = [new MemoryDisk().put('copy.jsonl', textOf(first, second, third))]
  window.saysYes = false
  window.questions = []
  await window.call('study:importData')
  window.saysYes = true
  return {
    onDisk: [...new Set(ids)].toSorted((a, b) => a.localeCompare(b)),
    leftovers: files.map(([path]) => path).filter((path) => !path.endsWith('.jsonl')),
    shown: people(shown),
    problems: shown.problems,
    importAsks: window.questions.length > 0,
    afterImport: people(await results()),
  }
}

const outcome = (onDisk, shown, importAsks = false) => ({
  onDisk,
  leftovers: [],
  shown,
  problems: [],
  importAsks,
  afterImport: shown,
})
const UNCHANGED = outcome(['other', 'slip'], ['other 2', 'slip 6'])
const rename = (to) => (window) =>
  window.call('study:renameParticipant', { study, from: 'slip', to })
const withdraw = (window) => window.call('study:deleteParticipant', { study, participant: 'slip' })
const RENAMED = outcome(['other', 'right'], ['other 2', 'right 6'])
const WITHDRAWN = outcome(['other'], ['other 2'], true)

describe.each([
  ['a new ID', rename('right'), RENAMED],
  ['joining two IDs', rename('other'), outcome(['other'], ['other 8'])],
  ['a withdrawal', withdraw, WITHDRAWN],
])('%s', (_name, change, CHANGED) => {
  test('is whole or absent after a kill at any step, also of the recovery', async () => {
    const disk = diskWith(START)
    const seen = []
    for (const state of await statesDuring(disk, () => change(windowOn(disk)))) {
      const expected = state.some(([path]) => path.endsWith('decisions.jsonl'))
        ? CHANGED
        : UNCHANGED
      seen.push(expected)
      const killed = diskWith(state)
      const recover = () => windowOn(killed).call('study:listUnfinished')
      for (const later of await statesDuring(killed, recover)) {
        const again = diskWith(later)
        const window = windowOn(again)
        await window.call('study:listUnfinished')
        expect(await outcomeOf(window, again)).toEqual(expected)
      }
      if (expected === UNCHANGED) continue
      // The start alone finishes it, without the study's window.
      const started = diskWith(state)
      await finishChangeAfterCrash(memoryHost(started))
      expect(contentsOf(started).join()).not.toContain('slip')
    }
    expect(new Set(seen)).toEqual(new Set([UNCHANGED, CHANGED]))
  }, 60_000)

  test('changes nothing if the disk fills at any write, and works once there is room', async () => {
    let room = 0
    for (; ; room++) {
      const disk = diskWith(START)
      const [window, put] = [windowOn(disk), disk.put.bind(disk)]
      let writes = 0
      disk.put = (path, content) => {
        if (writes++ === room) disk.fault = 'ENOSPC'
        return put(path, content)
      }
      const failure = await change(window).then(() => '', String)
      if (failure) {
        expect(failure).toMatch(/Nothing was changed.*the disk is full/)
        expect(contentsOf(disk)).toEqual(START)
        expect(await outcomeOf(window, disk)).toEqual(UNCHANGED)
        disk.fault = undefined
        await change(window)
      }
      expect(await outcomeOf(window, disk)).toEqual(CHANGED)
      if (!failure) break
    }
    expect(room).toBeGreaterThanOrEqual(3)
  })

  test('reports a file that another program holds, and finishes once it is free', async () => {
    const disk = diskWith(START)
    const window = windowOn(disk)
    disk.files.set = (path, file) => {
      if (path.endsWith('both.jsonl')) throw Object.assign(new Error('busy'), { code: 'EBUSY' })
      Map.prototype.set.call(disk.files, path, file)
    }
    await change(window)
    const { problems } = await window.call('study:getResults', { study, participant: null })
    expect(problems[0]).toMatch(/may still hold.*another program has it open/)
    delete disk.files.set
    await window.call('study:listUnfinished')
    expect(await outcomeOf(window, disk)).toEqual(CHANGED)
  })
})

const decided = (fields) =>
  [first, second, third]
    .map(([{ session }]) => {
      const head = { format: 'tickworld-decision', version: 1, id: crypto.randomUUID() }
      return lineOf({ ...head, time: first[0].time, study, session, ...fields })
    })
    .join('')

test('a new ID that an earlier release left half done is finished, and its draft removed', async () => {
  const disk = diskWith([
    ...START,
    [`${FOLDER}/decisions.jsonl`, decided({ kind: 'rename', participant: 'right' })],
    [`${FOLDER}/.tickworld-0a1b2c3d.part`, textOf(first)],
  ])
  const window = windowOn(disk)
  await window.call('study:listUnfinished')
  expect(await outcomeOf(window, disk)).toEqual(RENAMED)
})

test('a withdrawal after a new ID leaves neither ID, also after a torn decision', async () => {
  const disk = diskWith([...START, [`${FOLDER}/decisions.jsonl`, '{"format":"tickw']])
  const window = windowOn(disk)
  await rename('right')(window)
  await window.call('study:deleteParticipant', { study, participant: 'right' })
  expect(await outcomeOf(window, disk)).toEqual({
    ...WITHDRAWN,
    problems: [expect.stringContaining('1 line left out')],
  })
})

test('a withdrawal in a file that was only copied into the folder deletes nothing', async () => {
  const files = [
    ...START,
    [`${FOLDER}/copied.jsonl`, decided({ kind: 'withdrawal', withdrawn: true })],
  ]
  const disk = diskWith(files)
  await windowOn(disk).call('study:listUnfinished')
  expect(contentsOf(disk)).toEqual(files)
})
