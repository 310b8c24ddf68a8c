declare const release: {
  /** The page holds the same id. */
  id: string;
  /** The files are everything but the page. A host may add to an HTML file, so those have no digest to check. */
  files: { path: string; integrity?: string }[];
};
