import type { ServiceList } from './gateway'

/** The services that a web page has too. */
export const EVERYWHERE = {
  simulation: () => import('./simulation'),
  bestTime: () => import('./best-time'),
  sound: () => import('./sound'),
  pictures: () => import('./pictures'),
  runs: () => import('./runs'),
  exports: () => import('./exports'),
  trials: () => import('./trials'),
  singleTrials: () => import('./single-trials'),
  page: () => import('./page'),
} satisfies ServiceList
