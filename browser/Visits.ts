import type { ComponentType } from 'react'
import type { Playback } from '../renderer/domain/engine/playback'
import { messageOf } from '../renderer/domain/errors'
import type { Subject } from '../renderer/services/host'
import { Store } from '../renderer/ui/store'
import { attempt, withdrawUndo } from '../renderer/ui/toasts'
import { commitTyping } from '../renderer/ui/typing'
import { loadSimulationPage } from '../renderer/windows/simulation/page'
import { linkOf, remember, remembered, setUpLink, subjectOfLink } from './addresses'
import type { PageWindow } from './PageWindow'
import { unlessRefused } from './storage'

/** Safari refuses more than a hundred changes of the address in ten seconds. */
const SETTLE_MS = 300

/** What the browser's history holds for each step. */
interface Entry {
  readonly id: string
  /** It was opened from within the page, so there is a way back. */
  readonly isInner: boolean
}

export interface Visit extends Entry {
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

function note(how: 'pushState' | 'replaceState', entry: Entry, link?: string): void {
  const [page] = location.href.split('#')
  unlessRefused(() =>
    history[how](entry, '', link === undefined ? location.href : `${page}#${link}`),
  )
}

/** Where the desktop opens a window, the page takes a step in the browser's history. */
export class Visits {
  readonly shown = new Store<Visit | undefined>(undefined)
  readonly #window: PageWindow
  readonly #kept = new Map<string, Visit>()
  #wanted = ''

  constructor(window: PageWindow) {
    this.#window = window
  }

  start(): Promise<void> {
    addEventListener('popstate', () => attempt(() => this.#arrive()))
    addEventListener('pagehide', () => this.#rememberAll())
    // A tablet may drop a hidden tab without a word.
    document.addEventListener('visibilitychange', () => document.hidden && this.#rememberAll())
    return this.#arrive()
  }

  open(subject: Subject): void {
    if (subject.page !== 'simulation' && subject.page === this.#window.subject.page) return
    const entry = { id: crypto.randomUUID(), isInner: true }
    note('pushState', entry, linkOf(subject))
    attempt(() => this.#show(entry, subject))
  }

  #arrive(): Promise<void> {
    const before = history.state as Entry | null
    const entry = before ?? { id: crypto.randomUUID(), isInner: false }
    note('replaceState', entry)
    return this.#show(
      entry,
      this.#kept.get(entry.id)?.subject ?? (before && remembered(before.id)) ?? this.#linked(),
    )
  }

  #linked(): Subject {
    try {
      return subjectOfLink(location.hash.slice(1))
    } catch (error) {
      this.#window.send('toast', {
        kind: 'error',
        text: `This link could not be opened. ${messageOf(error)}`,
      })
      return { page: 'launcher' }
    }
  }

  async #show(entry: Entry, subject: Subject): Promise<void> {
    commitTyping()
    this.#wanted = entry.id
    this.#window.holdNotices(true)
    this.#window.subject = subject
    const known = this.#kept.get(entry.id)
    const visit = known ?? { ...entry, subject, ...(await load(subject)) }
    if (this.#wanted !== entry.id) return
    this.#kept.set(entry.id, visit)
    if (!known && visit.playback) this.#followSetUp(entry, visit.playback)
    withdrawUndo()
    this.shown.set({ ...visit })
  }

  /** The address keeps up with the parameters and the seed. */
  #followSetUp(entry: Entry, playback: Playback): void {
    let shown = playback.run
    let settling: ReturnType<typeof setTimeout> | undefined
    playback.on('change', () => {
      const { run, simulation } = playback
      if (run.params === shown.params && run.seed === shown.seed) return
      shown = run
      clearTimeout(settling)
      settling = setTimeout(() => {
        if (this.#wanted === entry.id)
          note('replaceState', entry, setUpLink({ simulation, script: run.script }))
      }, SETTLE_MS)
    })
  }

  #rememberAll(): void {
    commitTyping()
    for (const { id, playback } of this.#kept.values()) if (playback) remember(id, playback)
  }
}
