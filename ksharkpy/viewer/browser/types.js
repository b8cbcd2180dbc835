// The messages from Python, as `requests.py` and `frames.py` write them. Only the type checker
// reads this file.

/**
 * @typedef {object} Model The part of anywidget's model that is used.
 * @property {(content: object) => void} send
 * @property {(name: string, listener: (message: any, buffers: DataView[]) => void) => void} on
 * @property {(name: string, listener: (message: any, buffers: DataView[]) => void) => void} off
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 */

/** @typedef {{start: bigint, end: bigint}} Stretch */
/** @typedef {{palette: string[], extent: [number, number], fill: string}} Style */

/**
 * @typedef {object} Looks
 * @property {Record<string, Style>} styles
 * @property {Record<string, string>} onDark
 * @property {number} fullHeight
 * @property {number} mainShare
 * @property {number} hatchPeriod
 */

/** @typedef {[id: string, label: string, subject: string, height: number]} LaneRow */
/** @typedef {[left: number, width: number, style: string, key: number, text: string]} Caption */
/** @typedef {{strips: [style: string, runs: number][], captions: Caption[]}} DrawnLane */

/**
 * @typedef {object} Frame
 * @property {DrawnLane[]} lanes
 * @property {[x: number, label: string][]} ticks
 * @property {string} corner
 * @property {[x: number, lane: string, x: number, lane: string][]} arrows
 * @property {DataView} bytes
 */

/**
 * @typedef {object} Span
 * @property {string} start
 * @property {string} end
 * @property {string | null} lane
 * @property {string[]} lines
 * @property {boolean} isOfTask
 */

/**
 * @typedef {object} Details
 * @property {string} ts
 * @property {number | null} number Its place in the list, if it is listed.
 * @property {string} title
 * @property {string} place
 * @property {[string, string][]} fields
 * @property {string[]} stack
 */

/** @typedef {{first: number, rows: string[][], isMatch: boolean[]}} Page */

/**
 * @typedef {object} State What Python holds, and tells of each change.
 * @property {{rows: LaneRow[], pinned: number, legend: [string, string][]}} lanes
 * @property {string | null} focus
 * @property {{times: string[], jump: number}} window Where Python has last moved the graph to.
 * @property {{times: (string | null)[], words: string[]}} markers
 * @property {{count: number, where: string, hidesOthers: boolean, words: string}} list
 * @property {{title: string, caption: string, rank: number}[]} results
 * @property {Span | null} span
 * @property {Details | null} record
 */

/** @typedef {{title: string, whole: string[], looks: Looks, still: string, state: State}} Start */

export {};
