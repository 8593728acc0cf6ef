import { Check, ImageOff } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react'
import type { Picture } from '../../../domain/pictures/wardrobe'
import { lookOf, wardrobe } from '../../../stage/pictures/choices'
import { decodeFrames, release, type Frames } from '../../../stage/pictures/frames'
import { useStore } from '../../../ui/store'
import { Preview, usePreviewRoom } from './Preview'

/** Enough to know a long animation by. */
const PREVIEW_FRAMES = 60

/** Previews decode one after another, so that a shelf of large photos takes the memory of one. */
let queue: Promise<void> = Promise.resolve()

interface PictureTileProps {
  picture: Picture
  isWorn: boolean
  onClick: () => void
}

export function PictureTile({ picture, isWorn, onClick }: PictureTileProps): ReactNode {
  const { id, name } = picture
  const { mirror, crisp, clearBackground } = lookOf(picture, useStore(wardrobe))
  const { width, height } = usePreviewRoom()
  const button = useRef<HTMLButtonElement>(null)
  const isInView = useIsInView(button)
  const [frames, setFrames] = useState<Frames | 'unusable'>()
  // Loading the file again mends its copy, and puts it on.
  const retry = isWorn && frames === 'unusable'

  useEffect(() => {
    if (!isInView) return
    const stop = new AbortController()
    const recipe = {
      room: { width, height },
      crisp,
      clearBackground,
      trim: true,
      mostFrames: PREVIEW_FRAMES,
    }
    queue = queue
      .then(async () => {
        stop.signal.throwIfAborted()
        const decoded = await decodeFrames({ id, name }, recipe, { signal: stop.signal })
        stop.signal.addEventListener('abort', () => release(decoded))
        setFrames(decoded)
      })
      .catch(() => {
        if (!stop.signal.aborted) setFrames('unusable')
      })
    return () => stop.abort()
  }, [id, name, width, height, crisp, clearBackground, isInView, retry])

  return (
    <button ref={button} className="tile" title={name} aria-pressed={isWorn} onClick={onClick}>
      {frames === 'unusable' ? (
        <span className="unusable problem">
          <ImageOff /> Damaged
        </span>
      ) : (
        <Preview frames={frames} flipped={mirror} />
      )}
      <span className="name">{name}</span>
      {isWorn && <Check className="tick" />}
    </button>
  )
}

function useIsInView(element: RefObject<HTMLElement | null>): boolean {
  const [isInView, setInView] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    )
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [element])
  return isInView
}
