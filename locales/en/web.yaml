players: {ann: "Ann", boris: "Boris", cleo: "Cleo", admin: "Admin"}
labels:
  private: "Private"
  group: "Group"
  player: "Play as"
  type: "A message or /command"
  send: "Send"
  hidden: "🔒 Only you can see this"
  offline: "The bot is not answering. Is it still running?"
  picture: "The game's picture. /lang switches to text."
  commands: "Commands"
  copied: "Copied."
  keys: "Arrow keys choose a button, Enter taps it, / types a command."
