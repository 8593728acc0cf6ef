import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { between, seededRandom } from '../../renderer/domain/engine/random'
import { progressOf } from '../../renderer/study/core/session'
import {
  begin,
  button,
  inWindow,
  keepStudy,
  onDisk,
  openStudy,
  phase,
  QUICK,
  ring,
  studyWindow,
} from '../study/drive'
import { FULL_DESIGN } from '../study/simulated'
import { expect, test } from './app'

const KILLS = 20

test(`killing the app ${KILLS} times loses no answered trial, and doubles none @long`, async ({
  launch,
  folder,
}) => {
  test.setTimeout(600_000)
  keepStudy(folder, {
    ...QUICK,
    ...FULL_DESIGN,
    showMs: [20, 40],
    delayMs: [0, 30],
    repeats: 6,
    feedbackMs: 0,
  })
  const random = seededRandom(5)
  // Each answer has an x of its own, by which it is found again.
  const pressed = []
  const movedOn = []

  async function answerOne(page, afterPress = () => {}) {
    await ring(page).click()
    await phase(page, 'answering').waitFor()
    const x = 5 * (pressed.length + 1)
    await page.mouse.move(...(await inWindow(page, x, 100)))
    pressed.push(x)
    await page.mouse.down()
    afterPress()
    await page.mouse.up()
    await ring(page).waitFor()
    movedOn.push(x)
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const started = await launch()
    const page = await (kill === 0 ? openStudy(started) : studyWindow(started))
    if (kill === 0) {
      await page.getByLabel('Participant ID').fill('killed')
      await page.getByLabel('Group').selectOption('Untold')
      await button(page, 'Start').click()
      await page.getByLabel('How old are you?').fill('21')
      await button(page, 'Continue').click()
    } else {
      await button(page, 'Resume killed').click()
    }
    await begin(page)
    const exited = once(started.child, 'exit')
    let isKilled = false
    const killIn = (ms) => void sleep(ms).then(() => (isKilled = started.kill()))
    // Half the kills fall anywhere, and half in the moments in which an answer is being written.
    await answerOne(page)
    if (kill % 2 === 0) killIn(between(0, 900, random))
    try {
      await answerOne(page, () => kill % 2 === 1 && killIn(between(0, 12, random)))
      for (;;) await answerOne(page)
    } catch (error) {
      if (!isKilled) throw error
    }
    await exited
  }

  const { sessions, trials, lines } = onDisk(folder)
  const stored = trials.map(({ click }) => Math.round(click.x))
  expect([sessions.length, lines.length]).toEqual([1, trials.length + 1])
  expect(stored).toEqual(pressed.filter((x) => stored.includes(x)))
  expect(stored).toEqual(expect.arrayContaining(movedOn))
  trials.forEach((trial, at) => {
    const { item, attempt, a, b, showMs, delayMs } = progressOf(
      sessions[0],
      trials.slice(0, at),
    ).next
    expect(trial).toMatchObject({ number: at + 1, item, attempt, a, b, plannedMs: showMs, delayMs })
    expect(trial).toMatchObject({ group: 'Untold', answers: { age: 21, hand: null } })
  })
  console.log(
    `${pressed.length} pressed, ${movedOn.length} seen to move on, ${stored.length} stored`,
  )
})
