import copy from 'copy-to-clipboard'
import type { Playback } from '../../../domain/engine/playback'
import { freshScript } from '../../../domain/engine/run'
import { writeLink } from '../../../services/page/link'
import { LINK_LIMITS } from '../../../services/page/link-text'
import { notify } from '../../../ui/toasts'

/** Under the scene there is room for the page's own bar and the time controls. */
const EMBED = { leastHeight: 480, moreHeight: 120 }

/** The address of this moment, or of the set-up if the inputs do not fit in one. */
function addressOf({ simulation, run }: Playback): { address: string; isWhole: boolean } {
  const [page] = location.href.split('#')
  const whole = writeLink({ simulation, script: run.script, tick: run.tick })
  const isWhole = `${page}#${whole}`.length <= LINK_LIMITS.written
  const link = isWhole
    ? whole
    : writeLink({ simulation, script: freshScript(run.params, run.seed), tick: 0 })
  return { address: `${page}#${link}`, isWhole }
}

function embedOf(address: string, { simulation, run }: Playback): string {
  const height = Math.max(EMBED.leastHeight, simulation.size(run.params).height + EMBED.moreHeight)
  const frame = document.createElement('iframe')
  const attributes = {
    src: address,
    title: simulation.title,
    width: '100%',
    height: String(height),
    allow: 'fullscreen; clipboard-write',
  }
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value)
  return frame.outerHTML
}

export async function copyLink(playback: Playback, kind: 'link' | 'embed'): Promise<void> {
  const { address, isWhole } = addressOf(playback)
  const text = kind === 'link' ? address : embedOf(address, playback)
  if (!(await copy(text))) throw new Error(`The browser would not copy it. Here it is: ${text}`)
  if (isWhole) notify('info', `The ${kind} is copied.`)
  else
    notify(
      'warning',
      `This run has too many inputs for a link, so the copied ${kind} holds its set-up alone. Save run keeps all of it.`,
    )
}
