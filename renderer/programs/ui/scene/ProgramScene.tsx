import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'
import { scaleToFit, type Size } from '../../../domain/geometry'
import { isShortcut, keyName } from '../../../domain/keys'
import type { PendingInput } from '../../core/ProgramRun'
import { Group, Rect, Stage } from '../../../stage/konva'
import { SharpLayer } from '../../../stage/SharpLayer'
import { usePlayback } from '../../../stage/usePlayback'
import { SHORTCUTS } from '../../../workbench/controls'
import { commitTypingOrRefocus } from '../../../ui/typing'
import { usePixelRatio, useElementSize } from '../../../ui/useElementSize'
import type { ProgramProps } from '../props'
import { Entries } from './Entries'
import { positioned, sizeOf } from './layout'
import { ShapeNode } from './ShapeNode'
import '../../../stage/scene.css'

/** These move the focus or begin a shortcut, so a program never gets them. */
const RESERVED_KEYS = /^(Tab|Shift|Control|Alt|AltGraph|Meta|Dead)$/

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
  const pixelRatio = usePixelRatio()
  const {
    windows: requested,
    shapes,
    pictures,
    waitingFor,
  } = usePlayback(playback, () => playback.now)
  const [windows, size] = [positioned(requested), sizeOf(requested)]
  const scale = Math.min(1, scaleToFit(size, available))
  const shown = { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) }
  const isForScene = waitingFor !== 'line'
  useEffect(() => {
    if (isForScene && document.activeElement === document.body)
      scene.current?.focus({ focusVisible: false })
  }, [isForScene])

  function point(type: PendingInput['type'], x: number, y: number): void {
    const hit = windows.findLast(({ left }) => x >= left)
    if (!hit || x - hit.left >= hit.width || y >= hit.height) return
    playback.input({
      type,
      target: hit.id,
      x: Math.floor(x - hit.left),
      y: Math.floor(y),
      text: '',
    })
  }

  function onPointer(event: PointerEvent): void {
    const isClick = event.type === 'pointerdown'
    if (isClick && (event.button !== 0 || event.target instanceof HTMLInputElement)) return
    if (isClick && !commitTypingOrRefocus()) return event.preventDefault()
    const { left, top } = event.currentTarget.getBoundingClientRect()
    point(
      isClick ? 'click' : 'pointer',
      (event.clientX - left) / scale,
      (event.clientY - top) / scale,
    )
  }

  function onKeyDown(event: KeyboardEvent): void {
    const text = event.key
    const isInEntry = event.target instanceof HTMLInputElement
    // A program that reads keys gets those of the time controls too, but only while it plays.
    const isControl = !playback.playing && SHORTCUTS.has(keyName(event))
    if (RESERVED_KEYS.test(text) || isShortcut(event) || isControl) return
    if (playback.accepts('key')) {
      if (!isInEntry) event.preventDefault()
      playback.input({ type: 'key', target: 0, x: 0, y: 0, text })
    } else if (text === 'Enter' && windows[0]) {
      point('click', windows[0].width / 2, windows[0].height / 2)
    }
  }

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
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onKeyDown={onKeyDown}
      >
        <Stage {...shown} scaleX={scale} scaleY={scale} listening={false}>
          <SharpLayer scale={scale} pixelRatio={pixelRatio}>
            {windows.map(({ id, left, width, height, background }) => (
              <Group key={id} x={left} clipWidth={width} clipHeight={height}>
                <Rect width={width} height={height} fill={background} />
                {/* Keyed by index, since many programs draw every shape anew in each frame. */}
                {shapes
                  .filter((shape) => shape.window === id)
                  .map((shape, at) => (
                    <ShapeNode key={at} shape={shape} picture={pictures.get(shape.picture ?? -1)} />
                  ))}
              </Group>
            ))}
          </SharpLayer>
        </Stage>
        <Entries {...{ playback, shapes, windows, scale }} />
      </div>
    </div>
  )
}
