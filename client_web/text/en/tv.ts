/** The text of the big screen. */
export default {
  "tv.join": "Scan, or type this code at {site}",
  "tv.play": "Play at {site}",
  "tv.totals": "Totals",
  "tv.more": "and {count} more",
  "tv.roundWinner": "Round {round}: {name}",
  "tv.tools": "This screen",
  "tv.cards": "Show cards",
  "tv.cards.live": "From the next round, cards are shown with no delay. The players are told.",
  "tv.full": "Full screen",
  "tv.playing": "You are playing this round, so this screen cannot show the cards.",
  "tv.sleep": "This browser cannot keep the screen on. Set the device’s sleep and screen saver to “Never”.",
  "tv.sleep.http":
    "Over plain http this screen may go to sleep. Set the device’s sleep and screen saver to “Never”, or use https.",
};
