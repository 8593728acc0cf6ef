import { expect, test } from 'vitest'
import { settingsIn } from '../../renderer/services/settings'
import { memoryHost } from './memory-host'

const MUTED = '{ "version": 1, "muted": true, "places": {} }'

/** While `lock.on` names one of the file's methods, that fails as it does under a virus scanner. */
function lockable(text) {
  const host = memoryHost()
  const file = host.disk.put('data/settings.json', text)
  const lock = { on: undefined }
  const guarded = (name) => (argument) => {
    if (lock.on === name) throw Object.assign(new Error('busy'), { code: 'EBUSY' })
    return file[name](argument)
  }
  host.data.file = () => ({ ...file, readNow: guarded('readNow'), renameNow: guarded('renameNow') })
  const onDisk = () => [...host.disk.files.keys()].map((path) => host.disk.text(path))
  return { host, lock, onDisk, settings: settingsIn(host) }
}

const unmute = (stored) => ({ ...stored, muted: false })

test('a locked file keeps its last known value, and is saved again once it is free', () => {
  const { host, lock, onDisk, settings } = lockable(MUTED)
  settings.read()
  lock.on = 'readNow'
  expect(settings.read().muted).toBe(true)
  expect(() => settings.update(unmute)).toThrow('could not be saved: another program has it open')
  expect([onDisk(), host.said]).toEqual([[MUTED], []])
  lock.on = undefined
  settings.update(unmute)
  expect(JSON.parse(onDisk()[0]).muted).toBe(false)
})

test.each([
  ['is locked from the start', MUTED, 'readNow'],
  ['is newer, and cannot be set aside', '{ "version": 99 }', 'renameNow'],
])('the defaults are never saved over a file that %s', (_case, text, method) => {
  const { host, lock, onDisk, settings } = lockable(text)
  lock.on = method
  const [shown] = [settings.read(), settings.read()]
  lock.on = undefined
  expect(() => settings.update(() => shown)).toThrow('It is left as it is')
  expect([onDisk(), host.said]).toEqual([[text], [expect.stringContaining('has it open')]])
})
