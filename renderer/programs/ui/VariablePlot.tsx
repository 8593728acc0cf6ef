import { memo, type ReactNode } from 'react'
import { flatten } from '../../domain/engine/trace'
import { variablesOf, type ProgramFrame } from '../core/FrameBuffer'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { PlotCard, ValueCurve } from '../../workbench/plot'
import type { ProgramProps } from './props'

const MAX_SAMPLES = 256
/** The last value that was read from each frame, since reading its variables takes time. */
const known = new WeakMap<ProgramFrame, [string, number]>()

function valueIn(frame: ProgramFrame, name: string): number {
  const [knownName, knownValue = NaN] = known.get(frame) ?? []
  if (knownName === name) return knownValue
  const value = Number(flatten(variablesOf(frame))[name] ?? NaN)
  known.set(frame, [name, value])
  return value
}

const Curve = memo(function Curve({ playback, name }: ProgramProps & { name: string }): ReactNode {
  useThrottledPlayback(playback, 500)
  const { buffer, length, now } = playback
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2((length - buffer.first) / MAX_SAMPLES)) || 0)
  const samples: [number, number][] = []
  for (let number = Math.ceil(buffer.first / stride) * stride; number <= length; number += stride) {
    const frame = buffer.at(number)
    if (frame) samples.push([number, valueIn(frame, name)])
  }
  return <ValueCurve name={name} unit="frame" at={now.number} samples={samples} />
})

export default function VariablePlot({
  playback,
  name,
  onClose,
}: ProgramProps & { name: string; onClose: () => void }): ReactNode {
  return (
    <PlotCard name={name} onClose={onClose}>
      <Curve playback={playback} name={name} />
    </PlotCard>
  )
}
