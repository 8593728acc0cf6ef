import type { ComponentType } from 'react'
import type { Playback } from '../renderer/domain/engine/playback'
import { messageOf } from '../renderer/domain/errors'
import type { Subject } from '../renderer/services/host'
import { Store } from '../renderer/ui/store'
import { attempt, withdrawUndo } from '../renderer/ui/toasts'
import { commitTyping } from '../renderer/ui/typing'
import { loadSimulationPage } from '../renderer/windows/simulation/page'
import { linkOf, remember, remembered, setUpLink, subjectOfLink } from './addresses'
import { frameHistory, tabHistory, type HistoryEntry } from './history'
import type { PageWindow } from './PageWindow'
import { isFramed } from './session'

/** Safari refuses more than a hundred changes of the address in ten seconds. */
const SETTLE_MS = 300

export interface Visit extends HistoryEntry {
  readonly subject: Subject
  readonly default: ComponentType
  readonly playback?: Playback
}

function load({ page }: Subject): Promise<Pick<Visit, 'default' | 'playback'>> {
  if (page === 'simulation') return loadSimulationPage()
  return page === 'trials'
    ? import('../renderer/windows/trials/page')
    : import('../renderer/windows/launcher/page')
}

/** Where the desktop opens a window, the page takes a step in its history. */
export class Visits {
  readonly shown = new Store<Visit | undefined>(undefined)
  readonly #window: PageWindow
  readonly #kept = new Map<string, Visit>()
  readonly #history = (isFramed ? frameHistory : tabHistory)(() =>
    attempt(() => this.showCurrent()),
  )

  constructor(window: PageWindow) {
    this.#window = window
  }

  showCurrent(): Promise<void> {
    const { id, link } = this.#history.current()
    return this.#show(this.#kept.get(id)?.subject ?? remembered(id) ?? this.#linked(link))
  }

  open(subject: Subject): void {
    if (subject.page !== 'simulation' && subject.page === this.#window.subject.page) return
    this.#history.push(linkOf(subject))
    attempt(() => this.#show(subject))
  }

  back(): void {
    this.#history.back()
  }

  #linked(link: string | undefined): Subject {
    try {
      return subjectOfLink(link, (text) => this.#window.send('toast', { kind: 'warning', text }))
    } catch (error) {
      this.#window.send('toast', {
        kind: 'error',
        text: `This link could not be opened. ${messageOf(error)}`,
      })
      return { page: 'launcher' }
    }
  }

  async #show(subject: Subject): Promise<void> {
    commitTyping()
    const entry = this.#history.current()
    this.#window.holdNotices(true)
    this.#window.subject = subject
    const known = this.#kept.get(entry.id)
    const visit = known ?? { ...entry, subject, ...(await load(subject)) }
    if (this.#history.current().id !== entry.id) return
    this.#kept.set(entry.id, visit)
    if (!known && visit.playback) {
      remember(entry.id, visit.playback)
      this.#followSetUp(entry, visit.playback)
    }
    withdrawUndo()
    this.shown.set({ ...visit })
  }

  /** The address keeps up with the parameters and the seed. */
  #followSetUp(entry: HistoryEntry, playback: Playback): void {
    let shown = playback.run
    let settling: ReturnType<typeof setTimeout> | undefined
    playback.on('change', () => {
      const { run, simulation } = playback
      if (run.params === shown.params && run.seed === shown.seed) return
      shown = run
      clearTimeout(settling)
      settling = setTimeout(() => {
        if (this.#history.current().id === entry.id)
          this.#history.replaceLink(setUpLink({ simulation, script: run.script }))
      }, SETTLE_MS)
    })
  }
}
