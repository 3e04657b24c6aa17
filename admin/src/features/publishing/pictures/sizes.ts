/** The server's limit. It is checked here too, since a browser reports an upload that is cut off as a lost connection. */
export const MAX_MEGABYTES = 10;
