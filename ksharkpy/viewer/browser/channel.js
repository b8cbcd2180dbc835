// Requests to Python, and its replies.

export class Channel {
  /** @param {import("./types.js").Model} model */
  constructor(model) {
    this.model = model;
    // Each view of a widget hears the replies to all of them.
    this.name = Math.random().toString(36).slice(2);
    this.count = 0;
    this.isClosed = false;
    /** @type {Map<string, (answer: any) => void>} */
    this.waiting = new Map();
    /** @type {Map<string, (() => void) | null>} */
    this.heldBack = new Map();
    /** @type {(state: Partial<import("./types.js").State>) => void} */
    this.onState = () => {};
    /** @type {(message: string) => void} */
    this.onError = () => {};
    /** @type {(isBusy: boolean) => void} */
    this.onBusy = () => {};
    this.listener = this.receive.bind(this);
    model.on("msg:custom", this.listener);
  }

  /**
   * @param {any} message
   * @param {DataView[]} buffers
   */
  receive(message, buffers) {
    if (message.state) this.onState(message.state);
    const resolve = this.waiting.get(message.to);
    if (!resolve) return;
    this.waiting.delete(message.to);
    this.onBusy(this.waiting.size > 0);
    if (message.error) this.onError(message.error);
    resolve(buffers?.length ? { ...message.answer, bytes: buffers[0] } : message.answer);
  }

  /**
   * Sends a request. The answer is undefined if it has failed.
   * @param {string} request
   * @param {object} values
   * @returns {Promise<any>}
   */
  ask(request, values = {}) {
    return new Promise((resolve) => {
      if (this.isClosed) return;
      this.count += 1;
      const from = `${this.name}-${this.count}`;
      this.waiting.set(from, resolve);
      this.onBusy(true);
      this.model.send({ from, request, arguments: values });
    });
  }

  /**
   * Sends a request once the last of its name is answered, unless a newer one has taken its place.
   * @param {string} request
   * @param {object} values
   * @param {(answer: any) => void} use
   */
  askLatest(request, values, use = () => {}) {
    const send = async () => {
      this.heldBack.set(request, null);
      const answer = await this.ask(request, values);
      const next = this.heldBack.get(request);
      this.heldBack.delete(request);
      next?.();
      if (answer !== undefined) use(answer);
    };
    if (this.heldBack.has(request)) this.heldBack.set(request, send);
    else send();
  }

  close() {
    this.isClosed = true;
    this.model.off("msg:custom", this.listener);
  }
}
