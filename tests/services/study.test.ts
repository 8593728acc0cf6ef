import { expect, test } from 'vitest'
import { DEFAULT_STUDY } from '../../renderer/domain/study/study'
import { offerResumeAfterCrash } from '../../renderer/services/study/crash-marker'
import { observed } from '../study/simulated'
import { rowsOf } from '../tickworld'
import { memoryHost } from './memory-host'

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
  const state = await window.call('study:beginSession', { study, participant: 'sim-1' })
  return { host, window, state }
}

test('a session that crashed is offered again, resumes, and exports each trial once', async () => {
  const { host, window, state } = await begun()
  await window.call('study:storeTrial', observed(state.progress.next))

  const again = memoryHost(host.disk)
  offerResumeAfterCrash(again)
  const [resumed] = again.opened
  const [{ session }] = await resumed.call('study:listUnfinished')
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
  await window.call('study:saveSessionElsewhere')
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
    stored.push(host.data.folder('midpoint-data').exists())
  }
  expect(stored).toEqual([true, false])
})
