import type { ComponentType } from 'react'
import type { Playback } from '../renderer/domain/engine/playback'
import { messageOf } from '../renderer/domain/errors'
import type { WindowRoute } from '../renderer/services/host'
import { Store } from '../renderer/ui/store'
import { attempt, withdrawUndo } from '../renderer/ui/toasts'
import { commitTyping } from '../renderer/ui/typing'
import { loadSimulationPage } from '../renderer/windows/simulation/page'
import { linkOf, keepRunForReload, restoredRoute, setUpLink, routeOfLink } from './addresses'
import { frameHistory, tabHistory, type NavigationEntry } from './history'
import type { PageWindow } from './PageWindow'
import { isFramed } from './session'

/** Safari refuses more than a hundred changes of the address in ten seconds. */
const DEBOUNCE_MS = 300

export interface LoadedPage extends NavigationEntry {
  readonly route: WindowRoute
  readonly default: ComponentType
  readonly playback?: Playback
}

function load({ page }: WindowRoute): Promise<Pick<LoadedPage, 'default' | 'playback'>> {
  if (page === 'simulation') return loadSimulationPage()
  return page === 'trials'
    ? import('../renderer/trials/ui/page')
    : import('../renderer/windows/launcher/page')
}

/** Where the desktop opens a window, the web page pushes an entry onto its history. */
export class Router {
  readonly shown = new Store<LoadedPage | undefined>(undefined)
  readonly #window: PageWindow
  readonly #pages = new Map<string, LoadedPage>()
  readonly #history = (isFramed ? frameHistory : tabHistory)(() =>
    attempt(() => this.showCurrent()),
  )

  constructor(window: PageWindow) {
    this.#window = window
  }

  showCurrent(): Promise<void> {
    const { id, link } = this.#history.current()
    return this.#show(this.#pages.get(id)?.route ?? restoredRoute(id) ?? this.#routeOfLink(link))
  }

  open(route: WindowRoute): void {
    if (route.page !== 'simulation' && route.page === this.#window.route.page) return
    this.#history.push(linkOf(route))
    attempt(() => this.#show(route))
  }

  back(): void {
    this.#history.back()
  }

  #routeOfLink(link: string | undefined): WindowRoute {
    try {
      return routeOfLink(link, (text) => this.#window.send('toast', { kind: 'warning', text }))
    } catch (error) {
      this.#window.send('toast', {
        kind: 'error',
        text: `This link could not be opened. ${messageOf(error)}`,
      })
      return { page: 'launcher' }
    }
  }

  async #show(route: WindowRoute): Promise<void> {
    commitTyping()
    const entry = this.#history.current()
    this.#window.holdNotices(true)
    this.#window.route = route
    const known = this.#pages.get(entry.id)
    const loaded = known ?? { ...entry, route, ...(await load(route)) }
    if (this.#history.current().id !== entry.id) return
    this.#pages.set(entry.id, loaded)
    if (!known && loaded.playback) {
      keepRunForReload(entry.id, loaded.playback)
      this.#followSetUp(entry, loaded.playback)
    }
    withdrawUndo()
    this.shown.set({ ...loaded })
  }

  /** The address keeps up with the parameters and the seed. */
  #followSetUp(entry: NavigationEntry, playback: Playback): void {
    let shown = playback.run
    let timer: ReturnType<typeof setTimeout> | undefined
    playback.on('change', () => {
      const { run, simulation } = playback
      if (run.params === shown.params && run.seed === shown.seed) return
      shown = run
      clearTimeout(timer)
      timer = setTimeout(() => {
        if (this.#history.current().id === entry.id)
          this.#history.replaceLink(setUpLink({ simulation, script: run.script }))
      }, DEBOUNCE_MS)
    })
  }
}
