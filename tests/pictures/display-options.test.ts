import { beforeEach, expect, test, vi } from 'vitest'
import { call } from '../../renderer/host/requests'
import {
  changeDisplayOptions,
  displayOptionsOf,
  receiveSettings,
  spriteSettings,
} from '../../renderer/stage/pictures/settings'

vi.mock('../../renderer/host/requests', () => ({ call: vi.fn(), listen: vi.fn() }))

const picture = { id: 'a1', name: 'horse.gif' }
const empty = { pictures: [], looks: {}, slots: {}, overrides: {} }
const withPicture = { ...empty, pictures: [picture], slots: { horse1: picture.id } }

/** Starts a change, whose request waits until the test answers it. */
function startChange(change) {
  let answer
  const request = new Promise((resolve, reject) => {
    answer = { resolve, reject }
  })
  vi.mocked(call).mockReturnValueOnce(request)
  return { ...answer, done: changeDisplayOptions(picture, change) }
}

beforeEach(() => receiveSettings(empty))

test('options outlast settings that were sent before they were stored', async () => {
  const first = startChange({ crisp: true })
  const second = startChange({ mirror: true })
  first.resolve()
  await first.done
  receiveSettings(withPicture)
  expect(displayOptionsOf(picture)).toMatchObject({ crisp: true, mirror: true })

  second.resolve()
  await second.done
  // Once they are stored, another window can change them again.
  receiveSettings(withPicture)
  expect(displayOptionsOf(picture)).toMatchObject({ crisp: false, mirror: false })
})

test('an option that cannot be stored goes back, and a picture that came meanwhile stays', async () => {
  const change = startChange({ crisp: true })
  receiveSettings(withPicture)
  change.reject(new Error('The disk is full.'))
  await expect(change.done).rejects.toThrow('The disk is full.')
  expect(displayOptionsOf(picture).crisp).toBe(false)
  expect(spriteSettings.get().slots).toEqual({ horse1: picture.id })
})
