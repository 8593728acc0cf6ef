import { useEffect, useState, type ReactNode } from 'react'
import type { PictureLoader } from '../../../stage/pictures/PictureLoader'
import { useStore } from '../../../ui/store'
import { fileLoads } from './actions'

/** Most pictures load sooner, and a bar would only flash. */
const LONG_MS = 500

/** How far a character's picture has loaded, once that is taking long. */
export function Loading({ loader }: { loader: PictureLoader }): ReactNode {
  const progress = useStore(loader.progress)
  return (
    progress && <Bar {...progress} name={progress.picture.name} onCancel={() => loader.cancel()} />
  )
}

/** The same for files that are still being read and combined. */
export function LoadingFiles(): ReactNode {
  return useStore(fileLoads).map(({ id, stop, ...progress }) => (
    <Bar key={id} {...progress} onCancel={() => stop.abort()} />
  ))
}

interface BarProps {
  name: string
  done?: number
  total?: number
  onCancel: () => void
}

function Bar({ name, done, total, onCancel }: BarProps): ReactNode {
  const [isLong, setLong] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_MS)
    return () => clearTimeout(timer)
  }, [])
  if (!isLong) return null
  return (
    <div className="card row">
      <span className="ellipsis" role="status">
        Loading {name}
      </span>
      <progress aria-label={`Loading ${name}`} max={total} value={total && done} />
      <button onClick={onCancel}>Cancel</button>
    </div>
  )
}
