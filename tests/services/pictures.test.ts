import { expect, test } from 'vitest'
import { freshRun, routeFor } from '../../renderer/services/routes'
import { memoryHost } from './memory-host'

const file = { name: 'pony.gif', bytes: Uint8Array.of(1, 2, 3) }
const openRace = (host) => host.open(routeFor(freshRun('race')))

test('a kept picture reaches the other windows and the next start, until it is removed', async () => {
  const host = memoryHost()
  const [one, other] = [openRace(host), openRace(host)]
  const settings = await one.call('pictures:keep', { slot: 'horse1', ...file })
  expect(other.notices).toEqual([['spriteSettingsChanged', settings]])

  const later = openRace(memoryHost(host.disk))
  const [picture] = (await later.call('pictures:getSettings')).pictures
  expect(await later.call('pictures:read', picture)).toEqual(file.bytes)
  expect(await later.call('pictures:remove', picture)).toMatchObject({ pictures: [], slots: {} })
  expect([...host.disk.files.keys()]).toEqual(['data/sprites.json'])
})

test('a damaged copy is named, and a full disk changes nothing', async () => {
  const host = memoryHost()
  const window = openRace(host)
  const kept = await window.call('pictures:keep', { slot: 'horse1', ...file })
  host.disk.put(`data/sprites/${kept.slots.horse1}`, 'other bytes')
  await expect(window.call('pictures:read', kept.pictures[0])).rejects.toThrow(
    'pony.gif is damaged',
  )

  host.disk.fault = 'ENOSPC'
  await expect(window.call('pictures:keep', { slot: 'horse2', ...file })).rejects.toThrow('full')
  expect(await window.call('pictures:getSettings')).toEqual(kept)
})
