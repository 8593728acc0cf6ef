import type { ReactNode } from 'react'
import { Sprite } from '../../../stage/pictures/Sprite'
import { Shadow } from '../../../stage/Shadow'
import { HERO, type Hero as HeroModel } from '../hero'

/** Animated by the tick count. */
export function Hero({ hero: { x, y, dx }, ms }: { hero: HeroModel; ms: number }): ReactNode {
  return (
    <>
      <Shadow x={x} y={y + HERO.height / 2 - 2} width={36} />
      <Sprite slot="hero" x={x} y={y} box={HERO} at={ms} turned={dx < 0} />
    </>
  )
}
