/** The text of signing in, pairing, recovery and deleting oneself. */
export default {
  devices: "Your devices",
  "devices.about":
    "There is no password: this browser remembers you. A recovery code brings you back if it forgets.",
  "devices.safe": "This browser remembers you, and your recovery code signs you in on any other.",
  pair: "Add a device",
  "pair.how":
    "On the other device, open the link, or type this code under Me, “Sign in with a code”. It works once, for ten minutes, and whoever uses it becomes you.",
  delete: "Delete me",
  "delete.means":
    "Your name, history, ratings and clubs go, on every device, for good. Your results stay on their boards with no name.",
  "delete.yes": "Delete for good",
  signIn: "Sign in with a code",
  "signIn.code": "Recovery or pairing code",
  "signIn.how": "Type your recovery code, or the code that “Add a device” shows on your other device.",
  "signIn.switch": "Switch player?",
  "signIn.yes": "Switch",
  "signIn.done": "You are now {name}",
  "signIn.replace": "This link signs you in as {name}. You can switch back under Me.",
  recovery: "Your recovery code",
  "recovery.get": "Get a recovery code",
  "recovery.new": "New recovery code",
  "recovery.voids": "The code that you have now will stop working.",
  "recovery.how":
    "Keep it somewhere safe: it is shown only now. It signs you in on any device, so whoever has it becomes you.",
  "recovery.copy": "Copy",
  "recovery.file":
    "Same Deal: the recovery code of {name}\n{code}\nType it at {site}/me, under “Sign in with a code”.\n",
  passphrase: "Passphrase",
  "passphrase.title": "A private server",
  "passphrase.why": "Type the passphrase. Whoever invited you knows it, and you are asked only once.",
  "gone.means": "This player has been signed out or deleted, or the server no longer knows them.",
  "gone.again": "Start as a new player",
  "gone.title": "You are signed out",
  "banned.title": "You are banned",
  "banned.means": "The person who runs this server has banned this player. Only they can lift the ban.",
  "signIn.length": "A recovery code has 20 characters, and a pairing code 12. This one has {typed}.",
  "devices.more": "More about your devices",
  "players.here": "On this device",
  "players.add": "Add a player",
  "players.add.about":
    "They get their own name, games and ratings. Anyone who holds this device can switch between its players.",
  "players.playAs": "Play as {name}",
  "players.unknown": "The server does not know this player now.",
  "players.forget.means":
    "If the server is ever restored from a backup, this device will not be able to become that player again.",
  signOut: "Sign out",
  "signOut.means": "This device forgets you. Your recovery code signs you in again.",
  "signOut.noCode":
    "You have no recovery code. Unless you are signed in on another device, your name, games and ratings will be lost for good.",
  "signOut.unsent":
    "Some of your moves have not reached the server, so you are still signed in. Try again in a moment.",
  "signOut.others": "Sign out everywhere else",
  "signOut.others.means":
    "Every other device forgets you, and your recovery and pairing codes stop working. This one stays signed in.",
  "signOut.others.done": "Only this device is signed in now.",
};
