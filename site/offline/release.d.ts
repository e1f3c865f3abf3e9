/** The site builder puts this at the head of the service worker. */
declare const RELEASE: {
  version: string;
  /** SHA-256 in hexadecimal, by address from the site's root. */
  digests: Record<string, string>;
};
