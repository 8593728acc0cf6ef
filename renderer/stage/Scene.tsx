import { Crosshair } from 'lucide-react'
import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react'
import type { Playback } from '../domain/engine/playback'
import { scaleToFit } from '../domain/geometry'
import { webPage } from '../host/requests'
import { commitTypingOrRefocus } from '../ui/typing'
import { usePixelRatio, useElementSize } from '../ui/useElementSize'
import { Group, Stage } from './konva'
import { SharpLayer } from './SharpLayer'
import { useAim } from './useAim'
import { usePlainKeys } from './useKeys'
import { usePlayback, usePlaybackEvent } from './usePlayback'
import { useTick } from './useTick'
import type { View } from './view'
import './scene.css'

interface SceneProps {
  playback: Playback
  View: View
  /** Konva nodes in scene pixels, which the view draws under its signs. */
  children?: ReactNode
  /** HTML, laid over the scene's own rectangle. */
  overlay?: ReactNode
  /** Scene pixels under the scene, where the children may draw and a click does nothing. */
  below?: number
}

/** A playing simulation, scaled to fill the available space. */
export function Scene({ playback, View, children, overlay, below = 0 }: SceneProps): ReactNode {
  const { simulation } = playback
  const size = simulation.size(playback.run.params)
  const container = useRef<HTMLDivElement>(null)
  const available = useElementSize(container)
  const pixelRatio = usePixelRatio()
  const aim = useAim(playback, size)
  const drawn = { ...size, height: size.height + below }
  const scale = available ? scaleToFit(drawn, available) : 1
  const shown = { width: drawn.width * scale, height: drawn.height * scale }
  useTick(playback)
  usePlainKeys((key, event) => {
    // The focus falls to the body when the control that had it goes.
    if (event.target === document.body) aim.onKeyDown(event)
    if (event.defaultPrevented || !Object.hasOwn(simulation.keys ?? {}, key)) return
    event.preventDefault()
    if (!event.repeat) playback.input({ type: 'key', key })
  })
  useEffect(focusScene, [])
  // A crosshair left from the trial before would serve as a landmark.
  usePlaybackEvent(playback, 'input', () => {
    const [was, is] = [playback.worldBeforeMove, playback.run.world].map((world) =>
      simulation.isMeasuring?.(world),
    )
    if (was !== is) aim.clear()
  })

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return
    if (!commitTypingOrRefocus()) return event.preventDefault()
    const { left, top } = event.currentTarget.getBoundingClientRect()
    const toScene = (offset: number): number => Math.round((offset / scale) * 100) / 100
    const [x, y] = [toScene(event.clientX - left), toScene(event.clientY - top)]
    if (below > 0 && y > size.height) return
    aim.clear()
    playback.input({ type: 'click', x, y, ms: event.timeStamp })
  }

  return (
    <div className="scene-area" ref={container}>
      <div className="scene-frame" style={{ ...shown, borderBottomWidth: below * scale }}>
        <div
          className="scene"
          style={shown}
          role="application"
          aria-label={`${simulation.title}. Enter clicks, and Shift with the arrow keys aims.`}
          tabIndex={0}
          data-width={drawn.width}
          data-height={drawn.height}
          onPointerDown={onPointerDown}
          onKeyDown={aim.onKeyDown}
        >
          {available && (
            <Stage {...shown} scaleX={scale} scaleY={scale} listening={false}>
              <SharpLayer scale={scale} pixelRatio={pixelRatio}>
                <LiveView playback={playback} View={View}>
                  <Group name="overlays">{children}</Group>
                </LiveView>
              </SharpLayer>
            </Stage>
          )}
          {aim.point && (
            <Crosshair
              className="aim"
              style={{ left: aim.point.x * scale, top: aim.point.y * scale }}
            />
          )}
        </div>
        {overlay}
      </div>
      <Status playback={playback} />
    </div>
  )
}

/** The only part that renders on every tick. */
function LiveView({ playback, View, children }: SceneProps): ReactNode {
  usePlayback(playback, () => playback.version)
  const { world, params, tick } = playback.run
  return (
    <View
      world={world}
      params={params}
      ms={(tick * 1000) / playback.simulation.ticksPerSecond(params)}
    >
      {children}
    </View>
  )
}

export function statusOf({ simulation, run, playing }: Playback): string {
  const isHalted = !playing && !run.isOver && !simulation.isStill(run.world)
  return (isHalted && simulation.paused) || simulation.describe(run.world, run.params)
}

export function focusScene(): void {
  // An embed leaves the keyboard to the page around it, until the user turns to the embed.
  if (webPage()?.isFramed && !document.hasFocus()) return
  document.querySelector<HTMLElement>('.scene')?.focus({ focusVisible: false })
}

function Status({ playback }: { playback: Playback }): ReactNode {
  const sentence = usePlayback(playback, () => statusOf(playback))
  return (
    <p className="visually-hidden" aria-live="polite" data-testid="scene-status">
      {sentence}
    </p>
  )
}
