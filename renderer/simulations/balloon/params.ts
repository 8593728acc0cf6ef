import { FASTEST_RATE, numberField, rateField, type Field } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import type { Size } from '../../domain/geometry'

export const SCENE: Size = { width: 800, height: 600 }
export const LARGEST_RADIUS = SCENE.height / 2

function time(label: string, initial: number, help: string): Field<number> {
  return numberField({
    label,
    help,
    unit: 's',
    origin: 'ours',
    initial,
    min: 1 / FASTEST_RATE,
    max: 36_000,
    useful: { min: 0.5, max: 120 },
    step: 0.5,
  })
}

function loss(label: string, initial: number, help: string, min = 0.001): Field<number> {
  const unit = 'px/tick'
  return numberField({
    label,
    help,
    unit,
    origin: 'ours',
    initial,
    min,
    max: 100,
    useful: { min: min && 0.025, max: 5 },
    step: 0.025,
  })
}

export const balloonParams = defineParams(
  {
    radius: numberField({
      label: 'Starting radius',
      help: 'The size of the balloon before the first click.',
      unit: 'px',
      origin: 'assignment',
      initial: 50,
      min: 0.001,
      max: LARGEST_RADIUS,
      useful: { min: 1, max: LARGEST_RADIUS },
      step: 1,
    }),
    growth: numberField({
      label: 'Growth per click',
      help: 'What each click adds to the radius.',
      unit: 'px',
      origin: 'ours',
      initial: 3.5,
      min: 0,
      max: LARGEST_RADIUS,
      useful: { min: 0, max: 50 },
      step: 0.5,
    }),
    shrinkTime0: time('First shrink time', 5, 'When the second loss takes over.'),
    shrinkTime1: time('Second shrink time', 10, 'When the third loss takes over.'),
    shrinkTime2: time('Third shrink time', 20, 'When the fourth loss takes over.'),
    loss0: loss('First loss', 1 / 8, 'Until the first shrink time.'),
    loss1: loss('Second loss', 1 / 4, 'Until the second shrink time.'),
    loss2: loss('Third loss', 1 / 2, 'Until the third shrink time.'),
    loss3: loss('Fourth loss', 1, 'From the third shrink time on.'),
    extraLoss: loss(
      'Extra loss',
      1 / 8,
      'Added again and again at the end. Without it, a game may never end.',
      0,
    ),
    extraTime: time('Extra loss every', 5, 'How often the extra loss is added.'),
    colorWindow: numberField({
      label: 'Colour window',
      help: 'The colour compares growth and loss over this many ticks. The assignment uses 1, which flickers.',
      unit: 'ticks',
      origin: 'ours',
      initial: 28,
      min: 1,
      max: 10_000,
      useful: { min: 1, max: 280 },
    }),
    rate: rateField,
  },
  ({ shrinkTime0, shrinkTime1, shrinkTime2 }) =>
    shrinkTime0 < shrinkTime1 && shrinkTime1 < shrinkTime2
      ? undefined
      : `The shrink times must rise: shrinkTime0 < shrinkTime1 < shrinkTime2, not ${shrinkTime0}, ${shrinkTime1}, ${shrinkTime2}.`,
)

export type BalloonParams = typeof balloonParams.defaults
