/** The text of signing in, pairing, recovery and deleting oneself. */
export default {
  devices: "Your devices",
  "devices.about":
    "There is no password: this browser remembers you. A recovery code brings you back if it forgets.",
  "devices.safe": "This browser remembers you, and your recovery code signs you in on any other.",
  pair: "Add a device",
  "pair.how":
    "On the other device, open the link, or type this code under My games, “Sign in with a code”. It works once, for ten minutes, and whoever uses it becomes you.",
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
  "signIn.replace":
    "This signs you in as the player who made the code. This browser will forget its own player and their games.",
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
  gone: "You are signed out",
  "gone.means": "This player has been deleted, or the server no longer knows them.",
  "gone.again": "Start as a new player",
};
