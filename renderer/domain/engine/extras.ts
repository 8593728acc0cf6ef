import type { Params } from './params'

/** The default export of a simulation's help.ts. The rules quote the present parameters. */
export interface Help<P extends Params = Params> {
  readonly play: string
  rules(params: P): readonly string[]
}

export type Cue = 'start' | 'step' | 'puff' | 'bleat' | 'drop' | 'chime' | 'good' | 'bad'

/** The default export of a simulation's sounds.ts: what a tick or an input sounds like. */
export type Sounds<World = unknown> = (before: World, after: World) => Cue | undefined
