/** What tools/seal.js writes into the worker. */
declare const BUILD: {
  /** A hash of the whole site. The page names it too. */
  version: string;
  /** Every file but the page, with its subresource integrity value. */
  files: Record<string, string>;
};
