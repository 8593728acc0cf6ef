import { Gamepad2 } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import type { Addon } from '../../../stage/addon'
import { explainAddon } from '../../../stage/explain'
import { Sign } from '../../../stage/lettering'
import type { ViewProps } from '../../../stage/view'
import type { ChaseParams } from '../params'
import type { ChaseWorld } from '../world'
import { chase } from '..'
import { Bird } from './Bird'
import { Bomb } from './Bomb'
import { Dashboard } from './Dashboard'
import { Dog } from './Dog'
import { Explain, EXPLAIN_HEIGHT, TrailChoice } from './Explain'
import { Hero } from './Hero'
import { Landscape } from './Landscape'
import { Monster } from './Monster'
import { Star } from './Star'

export default function ChaseView({
  world,
  params,
  ms,
  children,
}: ViewProps<ChaseParams, ChaseWorld>): ReactNode {
  const { star, hero, dog } = world
  return (
    <>
      <Landscape
        house={world.house}
        trees={world.trees}
        night={star.night}
        author={params.author}
      />
      <Star star={star} />
      <Monster monster={world.monster} towardX={dog.x} awake={star.night} ms={ms} />
      <Dog dog={dog} towardX={hero.x} />
      <Hero hero={hero} ms={ms} />
      {world.bombs.map((bomb, index) => (
        <Bomb key={index} bomb={bomb} />
      ))}
      <Bird bird={world.bird} ms={ms} />
      {children}
      <Dashboard score={world.score} message={world.message} />
      {world.over && (
        <Sign
          x={400}
          y={340}
          width={440}
          title={chase.announce(world, params)}
          hint="The moon has set. RESET plays again."
        />
      )}
    </>
  )
}

export const addons: Addon[] = [
  explainAddon(Explain, { sceneBelow: EXPLAIN_HEIGHT, dock: { height: 44, Dock: TrailChoice } }),
  {
    id: 'keys',
    button: { label: 'Keys', Icon: Gamepad2 },
    opensOnTouch: true,
    dock: { height: 64, Dock: lazy(() => import('./KeyPad')) },
  },
]
