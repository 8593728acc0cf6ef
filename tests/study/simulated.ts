import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { between, seededRandom } from '../../renderer/domain/engine/random'
import { lineOf } from '../../renderer/domain/study/lines'
import { homeFor, planOf } from '../../renderer/domain/study/plan'
import { DEFAULT_STUDY } from '../../renderer/domain/study/study'

const time = '2026-01-15T09:00:00.000Z'

/** What a window would report of a trial that went well. */
export function observed({ a, b }, more = {}) {
  // prettier-ignore
  return {
    id: randomUUID(), time, a, b, start: { x: 400, y: 570 }, click: { x: 400, y: 300 }, device: 'mouse',
    rtMs: 800, plannedMs: 3000, shownMs: 3000, frames: 180, frameMs: 16.7, longestFrameMs: 16.8,
    earlyClicks: 0, flaws: [], feedback: false, scale: 1.8, pixelRatio: 1, mmPerPx: 0.5, viewingMm: 570,
    ...more,
  }
}

/** The lines of a simulated participant, who aims a little off and has a few invalid trials. */
export function simulatedSession(participant, seed, settings = {}) {
  const study = { ...DEFAULT_STUDY, name: 'Simulated class', ...settings }
  const random = seededRandom(seed)
  const shared = { version: 1, session: randomUUID(), participant, seed, design: 'd00000000' }
  const plan = planOf(study, seed)
  const skill = between(15, 45, random) / 1000
  const trials = plan.flatMap((planned) => {
    const { a, b, item, block, condition } = planned
    const noise = () =>
      ((between(-99, 99, random) + between(-99, 99, random) + 20) / 100) *
      (4 + skill * Math.hypot(a.x - b.x, a.y - b.y))
    const tries = between(1, 15, random) === 1 ? [['focus_lost'], []] : [[]]
    return tries.map((flaws, index) => ({
      format: 'tickworld-trial',
      ...shared,
      study: study.name,
      item,
      attempt: index + 1,
      block,
      practice: block === 0,
      condition,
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
