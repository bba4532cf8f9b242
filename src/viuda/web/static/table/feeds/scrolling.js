// Keeping the end of a feed in sight.

/**
 * Change a scrolling list, and stay at its end unless the reader has gone back in it.
 * @param {Element} feed
 * @param {() => void} change
 */
export function keepingEndInSight(feed, change) {
  const atEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 48;
  change();
  if (atEnd) feed.scrollTop = feed.scrollHeight;
}
