import { useEffect, useRef, type ReactNode } from 'react'
import { scaleToFit, type Size } from '../../../domain/geometry'
import { usePlayback } from '../../../stage/usePlayback'
import { useElementSize } from '../../../ui/useElementSize'
import { positioned, sizeOf } from '../../core/window-layout'
import type { ProgramProps } from '../props'
import { Entries } from './Entries'
import { SceneCanvas } from './SceneCanvas'
import { useSceneInputs } from './useSceneInputs'
import '../../../stage/scene.css'

export function ProgramScene({ playback }: ProgramProps): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const available = useElementSize(element)
  const hasWindows = usePlayback(playback, () => playback.now.windows.length > 0)
  const hasStarted = usePlayback(playback, () => playback.now.number >= 0)
  return (
    <div className="program-backdrop">
      <div className="program-area" ref={element}>
        {available && hasWindows && <Windows playback={playback} available={available} />}
        {!hasWindows && <p className="hint">{hasStarted ? 'No window is open.' : 'Starting…'}</p>}
      </div>
    </div>
  )
}

/** The program's windows at their own size, or scaled down to fit. */
function Windows({ playback, available }: ProgramProps & { available: Size }): ReactNode {
  const scene = useRef<HTMLDivElement>(null)
  const frame = usePlayback(playback, () => playback.now)
  const [windows, size] = [positioned(frame.windows), sizeOf(frame.windows)]
  const scale = Math.min(1, scaleToFit(size, available))
  const shown = { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) }
  const inputs = useSceneInputs(playback, scale)
  const picksShapes = usePlayback(playback, () => playback.picksShapes)
  const isForScene = frame.waitingFor !== 'line'
  useEffect(() => {
    if (isForScene && document.activeElement === document.body)
      scene.current?.focus({ focusVisible: false })
  }, [isForScene])

  return (
    <div className="scene-frame" style={shown}>
      {windows.map(({ id, left, width, title, closed }) => (
        <p
          key={id}
          className="window-title ellipsis"
          style={{ left: left * scale, width: width * scale }}
        >
          {title}
          {closed && ' (closed)'}
        </p>
      ))}
      <div
        ref={scene}
        className="scene"
        role="application"
        aria-label="The program’s window. Enter clicks in its middle."
        tabIndex={0}
        data-width={size.width}
        data-picks-shapes={picksShapes}
        {...inputs}
      >
        <SceneCanvas frame={frame} size={shown} scale={scale} />
        <Entries {...{ playback, windows, scale, scene }} shapes={frame.shapes} />
      </div>
    </div>
  )
}
