import { session } from './session'
import { unlessRefused } from './storage'

export interface NavigationEntry {
  readonly id: string
  /** It was opened from within the page, so there is a way back. */
  readonly isInner: boolean
  /** What follows the `#`. It is undefined if the address has no `#`. */
  readonly link: string | undefined
}

/** The screens that the user has been through. */
interface PageHistory {
  current(): NavigationEntry
  push(link: string): void
  replaceLink(link: string): void
  back(): void
}

function linkInAddress(): string | undefined {
  return location.href.includes('#') ? location.hash.slice(1) : undefined
}

function newEntry(isInner: boolean, link = linkInAddress()): NavigationEntry {
  return { id: crypto.randomUUID(), isInner, link }
}

/** The browser's own history, for a page that has the tab to itself. */
export function tabHistory(onMove: () => void): PageHistory {
  let entry: NavigationEntry

  function write(how: 'pushState' | 'replaceState', next: NavigationEntry): void {
    const [page] = location.href.split('#')
    entry = next
    unlessRefused(() =>
      history[how](next, '', next.link === undefined ? page : `${page}#${next.link}`),
    )
  }
  function read(): void {
    const known = history.state as NavigationEntry | null
    write('replaceState', { ...(known ?? newEntry(false)), link: linkInAddress() })
  }

  read()
  addEventListener('popstate', () => {
    read()
    onMove()
  })
  return {
    current: () => entry,
    push: (link) => write('pushState', newEntry(true, link)),
    replaceLink: (link) => write('replaceState', { ...entry, link }),
    back: () => history.back(),
  }
}

/**
 * A frame keeps a history of its own. The browser has one for all the frames in a tab, so its Back
 * may move another frame, and a reload of the page around a frame discards the frame's entries.
 */
export function frameHistory(onMove: () => void): PageHistory {
  const stored = session.restore('history') as [NavigationEntry, NavigationEntry[]] | undefined
  let [entry, earlier] = stored ?? [newEntry(false), []]
  session.keep('history', () => [entry, earlier])

  // The page around the frame has given it another link.
  addEventListener('hashchange', () => {
    entry = newEntry(false)
    earlier = []
    onMove()
  })
  return {
    current: () => entry,
    push(link) {
      earlier.push(entry)
      entry = newEntry(true, link)
    },
    replaceLink: (link) => void (entry = { ...entry, link }),
    back() {
      entry = earlier.pop() ?? entry
      onMove()
    },
  }
}
