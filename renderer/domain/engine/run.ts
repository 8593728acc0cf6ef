import { clamp } from '../geometry'
import { copyOf } from './copy'
import type { Input } from './input'
import type { Params } from './params'
import { seededRandom, type Random } from './random'
import { nextWorld, type Simulation } from './simulation'

/** An input that came after `tick` ticks, before the next. */
export type StampedInput = Input & { readonly tick: number }

/** Everything that is needed to play a run again. */
export interface Script<P extends Params = Params> {
  readonly params: P
  readonly seed: number
  readonly inputs: readonly StampedInput[]
  readonly length: number
  /** A bot gave the inputs, or the first of them. */
  readonly simulated?: true
}

export function freshScript<P extends Params>(params: P, seed: number): Script<P> {
  return { params, seed, inputs: [], length: 0 }
}

interface Snapshot<World> {
  readonly world: World
  readonly random: Random
  readonly nextInput: number
}

/** A seek replays at most this many ticks. */
const SNAPSHOT_EVERY = 256

/**
 * A run with a past and, after a rewind, a future. Tick N shows the world just after that tick,
 * before the inputs stamped N; only the last tick shows its inputs too, unless it has just brought
 * a result, which they would clear.
 */
export class Run<P extends Params = Params, World = unknown> {
  readonly simulation: Simulation<P, World>
  readonly params: P
  readonly seed: number
  readonly isSimulated: boolean
  #inputs: StampedInput[]
  #length: number
  #snapshots: Snapshot<World>[] = []
  #resultTicks: number[] = []
  /** At the last tick, before its inputs. */
  #wasOver = false
  #tick = 0
  #nextInput = 0
  #random: Random
  /** The rules may change this one in place, so only copies of it leave the run. */
  #world: World
  #latestCopy: World | undefined
  #isCopied = false

  constructor(simulation: Simulation<P, World>, script: Script<P>) {
    this.simulation = simulation
    this.params = script.params
    this.seed = script.seed
    this.isSimulated = script.simulated ?? false
    this.#inputs = [...script.inputs]
    this.#length = script.length
    this.#random = seededRandom(script.seed)
    this.#world = simulation.start(script.params, this.#random)
    this.#afterTick()
  }

  /** An immutable copy. It is made on demand, so a seek does not copy the ticks on its way. */
  get world(): World {
    const copy = this.#isCopied ? this.#latestCopy : undefined
    this.#isCopied = true
    return (this.#latestCopy = copy ?? copyOf(this.#world, this.#latestCopy))
  }

  get tick(): number {
    return this.#tick
  }

  get length(): number {
    return this.#length
  }

  get inputs(): readonly StampedInput[] {
    return this.#inputs
  }

  /** How many of the inputs the world has seen. */
  get inputsApplied(): number {
    return this.#nextInput
  }

  get script(): Script<P> {
    const { params, seed, length } = this
    return {
      params,
      seed,
      length,
      inputs: [...this.#inputs],
      ...(this.isSimulated && { simulated: true }),
    }
  }

  get isOver(): boolean {
    return this.simulation.result(this.#world, this.params) !== undefined
  }

  /** The ticks that first show a result, as far as the run has been played. */
  get resultTicks(): readonly number[] {
    return this.#resultTicks
  }

  /** Nothing happens until an input. Each input gets a tick after it, so a seek can show it. */
  get isWaiting(): boolean {
    const justHadInput = this.#inputs.at(-1)?.tick === this.#tick
    return this.#tick === this.#length && !justHadInput && this.simulation.isStill(this.#world)
  }

  /** One tick on: through the recorded future if there is one, else into a new one. */
  step(): void {
    this.#applyInputs()
    this.#setWorld(this.simulation.tick(this.#world, this.params, this.#random))
    this.#tick += 1
    this.#noteResult()
    this.#length = Math.max(this.#length, this.#tick)
    this.#afterTick()
  }

  /** An input here and now. It replaces whatever future was recorded. */
  input(input: Input): void {
    this.#inputs.length = this.#nextInput
    this.#snapshots.length = Math.floor(this.#tick / SNAPSHOT_EVERY) + 1
    this.#resultTicks = this.#resultTicks.filter((tick) => tick <= this.#tick)
    this.#length = this.#tick
    this.#inputs.push({ tick: this.#tick, ...input })
    this.#applyInputs()
  }

  /** Goes to a tick from 0 to the length. */
  seek(tick: number): void {
    const target = clamp(tick, 0, this.#length)
    const index = Math.min(Math.floor(target / SNAPSHOT_EVERY), this.#snapshots.length - 1)
    const snapshot = this.#snapshots[index]
    if (snapshot && (target < this.#tick || index * SNAPSHOT_EVERY > this.#tick)) {
      this.#tick = index * SNAPSHOT_EVERY
      this.#restore(snapshot)
      this.#afterTick()
    }
    while (this.#tick < target) this.step()
  }

  /** A copy at the same tick, for looking back or ahead without disturbing this run. */
  fork(): Run<P, World> {
    const copy = new Run(this.simulation, this.script)
    copy.#snapshots = [...this.#snapshots]
    copy.#resultTicks = [...this.#resultTicks]
    copy.#tick = this.#tick
    copy.#restore({ world: this.#world, random: this.#random, nextInput: this.#nextInput })
    return copy
  }

  /** The world before this tick's inputs if they show, and otherwise a tick earlier. */
  worldBefore(): World {
    const earlier = this.fork()
    const showsInputs = this.#inputs[this.#nextInput - 1]?.tick === this.#tick
    // With a tick to come, the fork stops short of the inputs.
    earlier.#length += 1
    earlier.seek(this.#tick - 1)
    if (showsInputs && this.#tick === 0)
      return new Run(this.simulation, freshScript(this.params, this.seed)).world
    if (showsInputs) earlier.step()
    return earlier.world
  }

  #noteResult(): void {
    const { isOver } = this
    const isUnknown = this.#tick > (this.#resultTicks.at(-1) ?? -1)
    if (isOver && !this.#wasOver && isUnknown) this.#resultTicks.push(this.#tick)
    this.#wasOver = isOver
  }

  #restore({ world, random, nextInput }: Snapshot<World>): void {
    this.#setWorld(copyOf(world))
    this.#random = random.clone()
    this.#nextInput = nextInput
    this.#wasOver = this.isOver
  }

  #setWorld(next: World | void): void {
    this.#world = nextWorld(next, this.#world)
    this.#isCopied = false
  }

  #afterTick(): void {
    if (this.#tick === this.#snapshots.length * SNAPSHOT_EVERY) {
      const random = this.#random.clone()
      this.#snapshots.push({ world: this.world, random, nextInput: this.#nextInput })
    }
    if (this.#tick === this.#length && this.#resultTicks.at(-1) !== this.#tick) this.#applyInputs()
  }

  #applyInputs(): void {
    let input = this.#inputs[this.#nextInput]
    while (input?.tick === this.#tick) {
      this.#setWorld(this.simulation.input(this.#world, input, this.params, this.#random))
      input = this.#inputs[++this.#nextInput]
    }
  }
}
