import type { TabSession } from '../renderer/services'
import { checksumOf } from '../renderer/services/page/link-text'
import { commitTyping } from '../renderer/ui/typing'
import { embeddedRunText } from './contents'
import { unlessRefused } from './storage'

export const isFramed = window.parent !== window

/** The frame's index in each page around it. Another site may not be asked for more than this. */
function positionOf(frame: Window): number[] {
  const { parent } = frame
  if (parent === frame) return []
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index])
  return [...positionOf(parent), siblings.indexOf(frame)]
}

/** Only a page of the same site tells its address. The referrer will not do, since a reload changes it. */
function outerPage(): string {
  return unlessRefused(() => window.parent.location.pathname + window.parent.location.search) ?? ''
}

/**
 * A site's pages and frames in one tab share their session storage, so each takes its own part. A
 * file that was saved over with another run takes a new part, and so opens on that run.
 */
const PREFIX = `tickworld/${checksumOf([
  location.pathname,
  embeddedRunText ?? '',
  ...(isFramed ? [outerPage(), location.hash, ...positionOf(window).map(String)] : []),
])}`

export const isSessionRefused = unlessRefused(() => sessionStorage.length) === undefined

const sources = new Map<string, () => unknown>()

/** What outlasts a reload of this tab. Where the browser refuses to store it, nothing comes back. */
export const session: TabSession = {
  keep: (name, source) => void sources.set(name, source),
  restore: (name) =>
    unlessRefused((): unknown => JSON.parse(sessionStorage.getItem(`${PREFIX}/${name}`) ?? '')),
}

function storeAll(): void {
  commitTyping()
  for (const [name, source] of sources) {
    unlessRefused(() => {
      // If the new value does not fit, an older one must not come back in its place.
      sessionStorage.removeItem(`${PREFIX}/${name}`)
      sessionStorage.setItem(`${PREFIX}/${name}`, JSON.stringify(source()))
    })
  }
}

addEventListener('pagehide', storeAll)
// A tablet may drop a hidden tab without warning.
document.addEventListener('visibilitychange', () => document.hidden && storeAll())
