import { measuredMs } from '../../../domain/engine/input'
import type { Point } from '../../../domain/geometry'
import type { Flaw } from '../recording/flaws'
import { SCENE } from '../task'
import { fellBehind, timingOf } from '../recording/frame-timing'
import type { Observation } from '../recording/observation'
import { listen, webPage } from '../../../host/requests'
import type { MidpointPlayback } from '../measure'

/** A pointer event's position, in the pixels of the scene that this element shows. */
export function inScene(scene: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = scene.getBoundingClientRect()
  const scaled = (offset: number): number => Math.round((offset * SCENE.width * 100) / width) / 100
  return { x: scaled(clientX - left), y: scaled(clientY - top) }
}

const isFirstFinger = ({ pointerType, isPrimary }: PointerEvent): boolean =>
  pointerType === 'touch' && isPrimary

let lastPointer: PointerEvent | undefined
let lastDevice = ''

/** Follows the pointer between trials too, since a page cannot ask where it is. */
export function followPointer(): () => void {
  const stop = new AbortController()
  const options = { capture: true, signal: stop.signal }
  addEventListener('pointermove', (event) => (lastPointer = event), options)
  addEventListener(
    'pointerdown',
    (event) => (lastDevice = (lastPointer = event).pointerType),
    options,
  )
  // A finger that has left the screen has no position.
  for (const name of ['pointerup', 'pointercancel'] as const)
    addEventListener(name, (event) => isFirstFinger(event) && (lastPointer = undefined), options)
  addEventListener('keydown', () => (lastDevice = 'keyboard'), options)
  return () => stop.abort()
}

export function pointerIn(scene: Element): Point | null {
  return lastPointer ? inScene(scene, lastPointer) : null
}

export interface Observer {
  /** The trial so far. Without an answer, it counts as interrupted. */
  observation(): Observation
  stop(): void
}

/** Watches one trial for what the model cannot know: the frames, the window and the pointer. */
export function observeTrial(playback: MidpointPlayback, scene: Element): Observer {
  const stopping = new AbortController()
  const { signal } = stopping
  const flaws = new Set<Flaw>()
  const frameTimes: number[] = []
  const id = crypto.randomUUID()
  const scaleNow = (): number => scene.getBoundingClientRect().width / SCENE.width
  const [scale, pixelRatio] = [scaleNow(), devicePixelRatio]
  let start: Point | null | undefined

  function onFrame(ms: number): void {
    const { phase } = playback.run.world
    if (signal.aborted || (phase !== 'ready' && phase !== 'showing')) return
    frameTimes.push(measuredMs(ms))
    requestAnimationFrame(onFrame)
  }
  requestAnimationFrame(onFrame)
  addEventListener('blur', () => flaws.add('focus_lost'), { signal })
  // A page with a debugger attached is not told that its window has lost the focus.
  signal.addEventListener(
    'abort',
    listen('windowBlurred', () => flaws.add('focus_lost')),
  )
  document.addEventListener('visibilitychange', () => flaws.add('focus_lost'), { signal })
  addEventListener('resize', () => flaws.add('resized'), { signal })
  const stopListening = playback.on('change', () => {
    if (start === undefined && playback.run.world.phase === 'answering') start = pointerIn(scene)
  })
  signal.addEventListener('abort', stopListening)

  function observation(): Observation {
    const { a, b, click, rtMs, earlyClicks, shownMs, hiddenMs } = playback.run.world
    const { showMs, feedbackMs } = playback.run.params
    const timing = timingOf(
      frameTimes.filter((ms) => ms >= (shownMs ?? Infinity)),
      shownMs,
      hiddenMs,
    )
    if (scaleNow() !== scale || devicePixelRatio !== pixelRatio) flaws.add('resized')
    if (fellBehind(timing, showMs) || (click && hiddenMs === null)) flaws.add('frame_gap')
    return {
      id,
      time: new Date().toISOString(),
      a,
      b,
      click,
      rtMs,
      earlyClicks,
      scale,
      pixelRatio,
      ...timing,
      start: lastDevice === 'keyboard' ? null : (start ?? null),
      device: click ? lastDevice : '',
      host: webPage() ? 'browser' : 'desktop',
      plannedMs: showMs,
      flaws: click ? [...flaws] : [...flaws, 'interrupted'],
      waitedMs: null,
      feedback: click !== null && feedbackMs > 0,
      // The main process fills these in, since it knows the screen.
      mmPerPx: null,
      viewingMm: null,
    }
  }

  return { observation, stop: () => stopping.abort() }
}
