import { Crosshair } from 'lucide-react'
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react'
import { flushSync } from 'react-dom'
import { Playback } from '../../../domain/engine/playback'
import { freshScript } from '../../../domain/engine/run'
import { scaleToFit, type Point } from '../../../domain/geometry'
import { feedbackMsFor, hasDelay, homeFor } from '../../core/plan'
import type { PlannedTrial } from '../../core/session'
import type { Study } from '../../core/study'
import { SCENE } from '../../../simulations/midpoint/task'
import type { Observation } from '../../../simulations/midpoint/recording/observation'
import { call } from '../../../host/requests'
import { midpoint } from '../../../simulations/midpoint'
import { inScene } from '../../../simulations/midpoint/view/observe'
import { useAim } from '../../../stage/useAim'
import { usePlayback, usePlaybackEvent } from '../../../stage/usePlayback'
import { attempt } from '../../../ui/toasts'
import { useElementSize } from '../../../ui/useElementSize'
import { Dots } from './Dots'
import { presentTrial, type PresentedTrial } from './present-trial'
import { useKey } from './useKey'

interface TrialFieldProps {
  planned: PlannedTrial
  study: Study
  onAnswer: (observation: Observation) => void
  onEnd: (isPaused: boolean) => void
  /** Shown with the home target, and never with the dots. */
  children: ReactNode
}

/** One trial of a study, played by the same model as a single trial. */
export function TrialField({
  planned,
  study,
  onAnswer,
  onEnd,
  children,
}: TrialFieldProps): ReactNode {
  const { a, b, showMs, delayMs } = planned
  const params = { a, b, showMs, feedbackMs: feedbackMsFor(study, planned) }
  const [playback] = useState(() => new Playback(midpoint, freshScript(params, 0)))
  const [begunBy, setBegunBy] = useState<'pointer' | 'touch' | 'keyboard'>()
  const field = useRef<HTMLDivElement>(null)
  const scene = useRef<HTMLDivElement>(null)
  const [isDelayOver, setDelayOver] = useState(delayMs === 0)
  const [hasCue] = useState(() => hasDelay(study))
  const trial = useRef<PresentedTrial>(undefined)
  const room = useElementSize(field)
  const scale = room ? scaleToFit(SCENE, room) : 1
  const home = homeFor(planned)
  const aim = useAim(playback, SCENE, home)
  const played = usePlayback(playback, () => playback.run.world.phase)
  const phase =
    played === 'ready' && begunBy
      ? 'blank'
      : played === 'answering' && !isDelayOver
        ? 'delay'
        : played
  const crosshair = phase === 'answering' && (aim.point ?? (begunBy === 'keyboard' && home))
  const place = ({ x, y }: Point): object => ({ left: x * scale, top: y * scale })

  function begin(by: typeof begunBy): void {
    if (!scene.current || trial.current) return
    setBegunBy(by)
    field.current?.focus()
    trial.current = presentTrial({
      playback,
      scene: scene.current,
      home,
      isHeld: by === 'touch',
      blankMs: study.blankMs,
      delayMs,
      onSeen: (seen) => attempt(() => call('study:noteDotsShown', seen)),
      onDelayOver: () => flushSync(() => setDelayOver(true)),
      onAnswer,
    })
  }

  function end(isPaused: boolean): void {
    trial.current?.stop()
    onEnd(isPaused)
  }
  // Without feedback the result arrives in the same task as the answer, which must be stored first.
  usePlaybackEvent(playback, 'result', () => queueMicrotask(() => end(false)))
  useKey(({ key }) => key === 'Escape' && end(true))
  useEffect(() => () => trial.current?.stop(), [])

  useEffect(() => {
    // Otherwise a held finger opens a menu, and an answering one clicks on the next screen.
    // The listener is never removed, since the answer's touch may come after this trial has gone.
    const keep = (event: Event): void => trial.current && event.preventDefault()
    for (const name of ['touchstart', 'contextmenu'])
      field.current?.addEventListener(name, keep, { passive: false })
  }, [])

  function onRingDown({ pointerType, pointerId, isPrimary }: PointerEvent): void {
    if (pointerType !== 'touch' || !isPrimary) return
    // The ring is about to go, and the finger must still be followed.
    field.current?.setPointerCapture(pointerId)
    begin('touch')
  }

  function onPointerDown(event: PointerEvent): void {
    // A second finger could have waited above the midpoint while the first held the ring.
    if (event.pointerType === 'touch' && !event.isPrimary) return
    if (event.button !== 0 || !playback.inRealTime || !scene.current) return
    if (trial.current?.rejectIfEarly(event.timeStamp)) return
    playback.input({
      type: 'click',
      ...inScene(scene.current, event.nativeEvent),
      ms: event.timeStamp,
    })
  }

  function onKeyDown(event: KeyboardEvent): void {
    // The ring is never near the midpoint, so Enter before any aiming is a mistake, and is ignored.
    const isArrow = event.key.startsWith('Arrow')
    const isPress = (event.key === 'Enter' || event.key === ' ') && !event.repeat
    if (!playback.inRealTime || (isPress && trial.current?.rejectIfEarly(event.timeStamp))) return
    if (phase === 'answering' ? isArrow || aim.point : !isArrow) aim.onKeyDown(event)
  }

  return (
    <div
      ref={field}
      className="trial-field"
      role="application"
      aria-label="Trial. The arrow keys aim, and Enter clicks."
      tabIndex={-1}
      data-phase={phase}
      data-cue={hasCue}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      <div
        ref={scene}
        className="trial-scene"
        style={{ width: SCENE.width * scale, height: SCENE.height * scale }}
      >
        {room && <Dots playback={playback} scale={scale} />}
        {!begunBy && <div className="prompt stack">{children}</div>}
        {!begunBy && room && (
          <button
            className="home"
            aria-label="Start the trial"
            autoFocus
            style={place(home)}
            onPointerDown={onRingDown}
            onClick={({ detail }) => begin(detail === 0 ? 'keyboard' : 'pointer')}
          />
        )}
        {crosshair && <Crosshair className="aim" style={place(crosshair)} />}
      </div>
      <p className="visually-hidden" aria-live="polite">
        {(phase === 'showing' || phase === 'answering' || phase === 'feedback') &&
          midpoint.describe(playback.run.world, params)}
      </p>
    </div>
  )
}
