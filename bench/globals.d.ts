/** What `installPlayer` puts in the page. */
declare var player: {
  /** The front button whose text or name matches the pattern. */
  find(pattern: string): HTMLElement;
  /** Taps each in turn, and lets the app draw. */
  press(...patterns: string[]): Promise<void>;
  /** Types in the field of this name. */
  type(name: string, text: string): Promise<void>;
  /** Follows an address in the app. */
  go(hash: string): Promise<void>;
  /** Sets `shownAt` to wait, for up to `limit` milliseconds, until an element's text matches. */
  watch(selector: string, pattern: string, limit: number): void;
  /** When what is watched for had been painted, by the machine's clock, which all pages share. */
  shownAt?: Promise<number>;
  /** When the latest real tap or key was, by that clock. */
  tappedAt?: number;
  /** Resolves when anything in the element next changes. */
  changed(element: Element): Promise<void>;
  /** How many batches the forecast's workers have been given, where that is counted. */
  batches?: number;
  /** The storage key of the open character or encounter. */
  key(): string;
  /** Milliseconds from the latest real tap or key to the end of the frame that shows its result. */
  painted?: Promise<number>;
  /** Milliseconds from that tap or key until the database had committed its latest write. */
  committed?: Promise<number>;
  /** When the first button was painted, in milliseconds since the visit began. */
  readable: Promise<number>;
  /** The same, for the first button of the running app. */
  usable: Promise<number>;
  memory?: WebAssembly.Memory;
};
