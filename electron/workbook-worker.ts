// The library writes a workbook in one go, which in the main process would freeze every window.
import { parentPort, workerData } from 'node:worker_threads'
import writeExcelFile from 'write-excel-file/universal'
import type { Worksheet } from '../renderer/services/host'

const blob = await writeExcelFile(workerData as Worksheet[]).toBlob()
parentPort?.postMessage(new Uint8Array(await blob.arrayBuffer()))
