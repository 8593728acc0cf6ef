import { toUint8Array } from 'js-base64'
import { newSeed } from '../renderer/domain/engine/random'
import type { PageContents, PagePicture } from '../renderer/services/page/contents'
import type { PictureRef } from '../renderer/domain/pictures/sprite-settings'
import type { EmbeddedSprites, ReadableFile, WindowRoute } from '../renderer/services/host'
import { parseRun } from '../renderer/services/runs/run-files'
import { routeFor } from '../renderer/services/routes'
import { BUILT_IN } from '../renderer/stage/pictures/built-in'

const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '') as PageContents

export const embeddedRunText = contents.run

function pictureOf(picture: PagePicture): ReadableFile | PictureRef {
  if ('id' in picture) return BUILT_IN.find(({ id }) => id === picture.id) ?? picture
  return { name: picture.name, read: async () => new Uint8Array(toUint8Array(picture.base64)) }
}

/** The pictures that this page was saved with. */
export const embeddedSprites: EmbeddedSprites = {
  pictures: Object.fromEntries(
    Object.entries(contents.pictures).map(([slot, picture]) => [slot, pictureOf(picture)]),
  ),
  looks: contents.looks,
}

/** What this page was saved to show. */
export function embeddedRoute(): WindowRoute {
  if (contents.run === undefined) return { page: 'launcher' }
  const { simulation, script } = parseRun('This page’s run', contents.run)
  const seed = contents.takesNewSeed ? newSeed() : script.seed
  return routeFor({ simulation, script: { ...script, seed } }, contents.name ?? 'A saved run')
}
