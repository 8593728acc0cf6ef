import { between, type Random } from '../../domain/engine/random'
import { boxAround, overlaps, type Box, type Point } from '../../domain/geometry'
import { HOUSE, type House } from './house'

export interface Tree extends Point {
  readonly height: number
  /** The colour of its leaves, in degrees: from autumn orange to spruce green. */
  readonly hue: number
}

export function boxOf(tree: Tree): Box {
  return boxAround(tree, { width: tree.height * 0.8, height: tree.height })
}

/** A tree of any size and colour, where nothing else stands. */
function plant(taken: readonly Box[], random: Random): Tree {
  const tree = {
    x: between(60, 740, random),
    y: between(170, 470, random),
    height: between(85, 140, random),
    hue: between(15, 165, random),
  }
  return taken.some((box) => overlaps(box, boxOf(tree))) ? plant(taken, random) : tree
}

/** Three new trees. */
export function reset(house: House, random: Random): Tree[] {
  const yard = boxAround(house, { width: HOUSE.width + 40, height: HOUSE.height })
  const trees: Tree[] = []
  while (trees.length < 3) trees.push(plant([yard, ...trees.map(boxOf)], random))
  return trees
}
