import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Bomb, Trees } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'

/** The keys that have no button in the scene. */
const KEYS = { ArrowLeft, ArrowUp, ArrowDown, ArrowRight, b: Bomb, t: Trees }

/** For a tablet or a whiteboard. A button gives the very input that its key does. */
export default function KeyPad({ playback }: AddonProps): ReactNode {
  return (
    <div className="row dock-buttons key-pad" role="group" aria-label="Keys">
      {Object.entries(KEYS).map(([key, Icon]) => {
        const press = (): void => playback.input({ type: 'key', key })
        const label = playback.simulation.keys?.[key]
        return (
          <button
            key={key}
            aria-label={label}
            title={label}
            // A finger counts as it lands, also while another is down.
            onPointerDown={({ button }) => button === 0 && press()}
            onClick={({ detail }) => detail === 0 && press()}
          >
            <Icon />
          </button>
        )
      })}
    </div>
  )
}
