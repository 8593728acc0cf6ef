import { numberField, type Field } from './fields'
import type { ClickInput } from './input'
import type { Random } from './random'
import { clamp, type Point, type Size } from '../geometry'
import { normalNoise } from './seeds'

export function aimNoiseField(initial: number): Field<number> {
  return numberField({
    label: 'Aiming noise',
    help: 'The standard deviation of the player’s error, in x and in y.',
    unit: 'px',
    origin: 'ours',
    initial,
    min: 0,
    max: 200,
  })
}

/** A click with a normally distributed error, kept inside the scene. */
export function aimAt(target: Point, deviation: number, scene: Size, noise: Random): ClickInput {
  const near = (wanted: number, max: number): number =>
    clamp(Math.round((wanted + deviation * normalNoise(noise)) * 100) / 100, 0, max)
  return { type: 'click', x: near(target.x, scene.width), y: near(target.y, scene.height) }
}
