/** The server's time, as its Date headers show it. */
export class Clock {
  #offset = 0;

  now() {
    return Date.now() + this.#offset;
  }

  /**
   * The milliseconds until a time of the server's, never below 0, or null if there is no such time.
   * @param {string | null} time
   */
  until(time) {
    return time === null ? null : Math.max(Date.parse(time) - this.now(), 0);
  }

  /**
   * A Date header has whole seconds, and was written at some moment of the request. The offset moves only as far as
   * it must to agree with that, so a clock that is right stays right, and a wrong one comes nearer with each answer.
   * @param {Response} response
   * @param {number} sentAt
   */
  observe(response, sentAt) {
    const date = Date.parse(response.headers.get("Date") ?? "");
    if (!Number.isNaN(date)) this.#offset = Math.min(Math.max(this.#offset, date - Date.now()), date + 1000 - sentAt);
  }
}
