/**
 * Returns a function that loads a listing's next page at each call, and hides the way to more after the last.
 * @template {{next_cursor: string | null}} Page
 * @param {number} limit of a page
 * @param {(query: {limit: number, cursor?: string}) => Promise<Page>} load
 * @param {HTMLElement} more
 */
export function pageLoader(limit, load, more) {
  /** @type {string | null} */
  let cursor = null;
  return async () => {
    const page = await load({ limit, ...(cursor && { cursor }) });
    cursor = page.next_cursor;
    more.hidden = cursor === null;
    return page;
  };
}
