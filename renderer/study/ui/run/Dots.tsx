import type { ReactNode } from 'react'
import { SCENE } from '../../../simulations/midpoint/task'
import type { MidpointPlayback } from '../../../simulations/midpoint/measure'
import MidpointView from '../../../simulations/midpoint/view/View'
import { Stage } from '../../../stage/konva'
import { SharpLayer } from '../../../stage/SharpLayer'
import { usePlayback } from '../../../stage/usePlayback'
import { usePixelRatio } from '../../../ui/useElementSize'

interface DotsProps {
  playback: MidpointPlayback
  scale: number
}

/** The single trial's view, without its signs. It is drawn only when the phase changes. */
export function Dots({ playback, scale }: DotsProps): ReactNode {
  const size = { width: SCENE.width * scale, height: SCENE.height * scale }
  return (
    <Stage {...size} scaleX={scale} scaleY={scale} listening={false}>
      <SharpLayer scale={scale} pixelRatio={usePixelRatio()}>
        <LivePhase playback={playback} />
      </SharpLayer>
    </Stage>
  )
}

function LivePhase({ playback }: { playback: MidpointPlayback }): ReactNode {
  const phase = usePlayback(playback, () => playback.run.world.phase)
  const { world, params } = playback.run
  if (phase !== 'showing' && phase !== 'feedback') return null
  return <MidpointView world={world} params={params} ms={0} />
}
