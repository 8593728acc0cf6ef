interface Correction {
  readonly what: string
  /** For a recorded row that was wrong, the right cells. `source` is a command line or an export. */
  cellsNow(source: string, row: Record<string, string>): Record<string, string> | undefined
}

const FINISH_LINES = { 'race.tickworld': 650, 'race-series.tickworld': 90 }

const CHASES_AT_THEIR_END = {
  'chase-endless.tickworld': { score: '-420', catches: '3', ticks: '1700' },
  'chase-monster.tickworld': { score: '320', catches: '0', ticks: '480' },
}

/** Where a release's result was wrong. Nothing else may differ from its recordings. */
export const CORRECTIONS: readonly Correction[] = [
  {
    what: 'A race enters the tally as it finishes, and not with the next click',
    cellsNow(_source, row) {
      if (row.phase !== 'finished') return undefined
      const crossed = [1, 2, 3, 4, 5, 6].filter(
        (horse) => Number(row[`horses.${horse}.x`]) >= FINISH_LINES[row.file],
      )
      const column = crossed.length > 1 ? 'tally.ties' : `tally.wins.${crossed[0]}`
      return { [column]: String(Number(row[column]) + 1) }
    },
  },
  {
    what: 'A click on the last tick does not hide the result of that tick',
    cellsNow(source, { file, tick }) {
      if (file !== 'race-ends-on-a-click.tickworld' || tick === '0') return undefined
      if (!source.includes('--trace')) {
        const description = 'Tie. Click for a new race.'
        return { finished: 'true', description, winner: 'tie', ticks: '1' }
      }
      const horses = { 'horses.1.x': '51', 'horses.2.x': '51' }
      const rolls = { 'horses.1.rolled': '1', 'horses.2.rolled': '1' }
      return { inputs: 'click at 1, 1', phase: 'finished', ticks: '1', ...horses, ...rolls }
    },
  },
  {
    what: 'A chase that is not over gives its columns as they stand',
    cellsNow: (_source, row) =>
      row.finished === 'false' ? CHASES_AT_THEIR_END[row.file] : undefined,
  },
]
