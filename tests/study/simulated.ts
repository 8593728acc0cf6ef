import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { between, seededRandom } from '../../renderer/domain/engine/random'
import { lineOf } from '../../renderer/study/core/lines'
import { homeFor, planOf } from '../../renderer/study/core/plan'
import { DEFAULT_STUDY, forGroup } from '../../renderer/study/core/study'
import { checkStudy } from '../../renderer/study/core/study-file'

const time = '2026-01-15T09:00:00.000Z'

/** What a window would report of a trial that went well. */
export function observed({ a, b, showMs }, more = {}) {
  // prettier-ignore
  return {
    id: randomUUID(), time, a, b, start: { x: 400, y: 570 }, click: { x: 400, y: 300 }, device: 'mouse', host: 'desktop',
    rtMs: 800, plannedMs: showMs, shownMs: showMs, waitedMs: null, frames: Math.round(showMs * 0.06), frameMs: 16.7, longestFrameMs: 16.8,
    earlyClicks: 0, flaws: [], feedback: false, scale: 1.8, pixelRatio: 1, mmPerPx: 0.5, viewingMm: 570,
    ...more,
  }
}

/**
 * The lines of a simulated participant, who aims a little off, the more so after a short look, and
 * has a few invalid trials. The seed also picks the group and the answers.
 */
export function simulatedSession(participant, seed, settings = {}) {
  const study = checkStudy({ ...DEFAULT_STUDY, name: 'Simulated class', ...settings })
  const random = seededRandom(seed)
  const group = study.groups[seed % study.groups.length]?.name ?? ''
  const answerTo = ({ choices }) => choices[(seed >> 1) % choices.length] ?? 18 + (seed % 5)
  const answers = Object.fromEntries(study.questions.map((one) => [one.column, answerTo(one)]))
  const who = { participant, group, answers }
  const shared = { version: 2, session: randomUUID(), ...who, seed, design: 'd00000000' }
  const plan = planOf(forGroup(study, group), seed)
  const skill = between(15, 45, random) / 1000
  const trials = plan.flatMap((planned) => {
    const { a, b, item, block, condition, cells, showMs, delayMs } = planned
    const noise = () =>
      ((between(-99, 99, random) + between(-99, 99, random) + 20) / 100) *
      (4 + skill * Math.hypot(a.x - b.x, a.y - b.y)) *
      (showMs < 1000 ? 1.5 : 1)
    const tries = between(1, 15, random) === 1 ? [['focus_lost'], []] : [[]]
    return tries.map((flaws, index) => ({
      format: 'tickworld-trial',
      ...shared,
      version: 3,
      study: study.name,
      item,
      attempt: index + 1,
      block,
      practice: block === 0,
      condition,
      cells,
      delayMs,
      home: homeFor(planned),
      appVersion: '0.1.0',
      ...observed(planned, {
        flaws,
        click: { x: (a.x + b.x) / 2 + noise(), y: (a.y + b.y) / 2 + noise() },
        rtMs: between(5000, 15_000, random) / 10,
      }),
    }))
  })
  return [
    { format: 'tickworld-session', ...shared, time, study, plan },
    ...trials.map((trial, index) => ({ ...trial, number: index + 1 })),
  ]
}

/** A study with all that a methods class may ask for. */
export const FULL_DESIGN = {
  showMs: [200, 3000],
  separations: [160, 400],
  groups: [
    { name: 'Told', feedback: 'always' },
    { name: 'Untold', feedback: 'never' },
  ],
  questions: [
    { column: 'age', text: 'How old are you?' },
    { column: 'hand', text: 'Which hand holds the mouse?', choices: ['left', 'right'] },
  ],
}

export function simulatedClass(size, settings = {}) {
  return Array.from({ length: size }, (_, at) =>
    simulatedSession(`sim-${at + 1}`, at + 1, settings),
  )
}

/** Writes each session as the app would, and gives the paths. */
export function writeSessions(folder, sessions) {
  mkdirSync(folder, { recursive: true })
  return sessions.map((entries) => {
    const path = join(folder, `${entries[0].session}.jsonl`)
    writeFileSync(path, entries.map(lineOf).join(''))
    return path
  })
}
