import { ChartColumn } from 'lucide-react'
import type { ReactNode } from 'react'
import { percent } from '../../../domain/words'
import type { AddonProps } from '../../../stage/addon'
import { openTrialsOf } from '../../../stage/open-trials'
import { usePlayback } from '../../../stage/usePlayback'
import { attempt } from '../../../ui/toasts'
import { chancesNow } from '../chances'
import type { RaceWorld } from '../model'
import type { RaceParams } from '../params'
import './odds-bar.css'

/** Each horse's exact chance, from where the horses stand now. */
export default function OddsBar({ playback }: AddonProps): ReactNode {
  const world = usePlayback(playback, () => playback.run.world) as RaceWorld
  const chances = chancesNow(world, playback.run.params as RaceParams)
  return (
    <section className="odds-bar" aria-label="Exact chances from here">
      <div className="shares" aria-hidden>
        {chances.map(({ value, chance, outcome }) => (
          <span key={value} style={{ width: `${chance * 100}%`, background: outcome?.colour }}>
            {chance > 0.05 && <b>{value}</b>}
          </span>
        ))}
      </div>
      <button onClick={() => attempt(() => openTrialsOf(playback))}>
        <ChartColumn /> Trials
      </button>
      <ul className="plain-list" data-crowded={chances.length > 5}>
        {chances.map(({ value, chance, outcome }) => (
          <li key={value} style={{ borderColor: outcome?.colour }}>
            <span>{value === 'tie' ? 'Tie' : `Horse ${value}`}:</span>{' '}
            <strong>{percent(chance, 1)}</strong>
          </li>
        ))}
      </ul>
    </section>
  )
}
