import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import './help.css'

const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}

const KEYS_EVERYWHERE = {
  Enter: 'Click in the scene',
  'Shift arrows': 'Aim that click',
  K: 'Pause or play',
  ', .': 'Step back or forward',
  '[ ]': 'Slower or faster',
}

export default function HelpPanel({ playback }: AddonProps): ReactNode {
  const params = usePlayback(playback, () => playback.run.params)
  const { howToPlay, keys = {} } = playback.simulation
  const ownKeys = Object.entries(keys).map(([key, does]) => [
    KEY_CAPS[key] ?? key.toUpperCase(),
    does,
  ])
  return (
    <div
      className="panel-body help"
      tabIndex={0}
      role="group"
      aria-label="How to play, and the rules"
    >
      <section>
        <h3>How to play</h3>
        <p>{howToPlay}</p>
      </section>
      <section>
        <h3>The rules</h3>
        <ul>
          {playback.simulation.explain(params).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </section>
      <section>
        <h3>Keys</h3>
        <dl>
          {[...ownKeys, ...Object.entries(KEYS_EVERYWHERE)].map(([caps = '', does]) => (
            <div key={caps}>
              <dt>
                {caps.split(' ').map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  )
}
