import { Check, ImageOff } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react'
import type { PictureRef } from '../../../domain/pictures/sprite-settings'
import { displayOptionsOf, spriteSettings } from '../../../stage/pictures/settings'
import { decodeFrames, release, type DecodedFrames } from '../../../stage/pictures/frames'
import { useStore } from '../../../ui/store'
import { Preview, usePreviewSize } from './Preview'

/** Enough frames to recognise a long animation. */
const PREVIEW_FRAMES = 60

/** Previews decode one after another, so that many large photos take the memory of one. */
let queue: Promise<void> = Promise.resolve()

interface PictureTileProps {
  picture: PictureRef
  isSelected: boolean
  onClick: () => void
}

export function PictureTile({ picture, isSelected, onClick }: PictureTileProps): ReactNode {
  const { id, name } = picture
  const { mirror, crisp, clearBackground } = displayOptionsOf(picture, useStore(spriteSettings))
  const { width, height } = usePreviewSize()
  const button = useRef<HTMLButtonElement>(null)
  const isInView = useIsInView(button)
  const [frames, setFrames] = useState<DecodedFrames | 'unusable'>()
  // Loading the file again repairs the stored copy and selects it, so the preview is retried.
  const retry = isSelected && frames === 'unusable'

  useEffect(() => {
    if (!isInView) return
    const stop = new AbortController()
    const options = {
      fitIn: { width, height },
      crisp,
      clearBackground,
      trim: true,
      maxFrames: PREVIEW_FRAMES,
    }
    queue = queue
      .then(async () => {
        stop.signal.throwIfAborted()
        const decoded = await decodeFrames({ id, name }, options, { signal: stop.signal })
        stop.signal.addEventListener('abort', () => release(decoded))
        setFrames(decoded)
      })
      .catch(() => {
        if (!stop.signal.aborted) setFrames('unusable')
      })
    return () => stop.abort()
  }, [id, name, width, height, crisp, clearBackground, isInView, retry])

  return (
    <button ref={button} className="tile" title={name} aria-pressed={isSelected} onClick={onClick}>
      {frames === 'unusable' ? (
        <span className="unusable problem">
          <ImageOff /> Damaged
        </span>
      ) : (
        <Preview frames={frames} flipped={mirror} />
      )}
      <span className="name ellipsis">{name}</span>
      {isSelected && <Check className="tick" />}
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
