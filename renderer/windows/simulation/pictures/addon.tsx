import { Images } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import type { Addon, AddonProps } from '../../../stage/addon'
import { spriteSlotOf } from '../../../stage/pictures/SpriteSlot'
import { DropTarget } from './DropTarget'
import { Loading, LoadingFiles } from './Loading'
import './overlay.css'
import { useSlots } from './slots'

function PicturesOverlay({ playback }: AddonProps): ReactNode {
  const slots = useSlots(playback)
  return (
    <>
      <DropTarget playback={playback} />
      <div className="sprite-loadings">
        <LoadingFiles />
        {slots.map((slot) => (
          <Loading key={slot} loader={spriteSlotOf(slot).loader} />
        ))}
      </div>
    </>
  )
}

export default {
  id: 'sprites',
  button: { label: 'Pictures', Icon: Images },
  appliesTo: (simulation) => 'spriteSlots' in simulation,
  Overlay: PicturesOverlay,
  Panel: lazy(() => import('./Picker')),
} satisfies Addon
