/** The text of a series' big screen. */
export default {
  "tv.join": "Scan, or type this code at {site}",
  "tv.totals": "Totals",
  "tv.more": "and {count} more",
  "tv.cards": "Show cards",
  "tv.full": "Full screen",
  "tv.playing": "You are playing this round, so this screen cannot show the cards.",
};
