about:
  start: "The menu of the games"
  top: "This week's tables"
  help: "How to play"
  lang: "Language and pictures"
  id: "Your id"
welcome: "🏰 *Welcome to Gatehouse, {name}!* Pick a game."
lost: "🏰 I only understand buttons and commands. Pick a game below, or see {/help}."
help: |
  ❓ *Help*
  You play by tapping the buttons under a message. Every tap is saved, so you can leave at any moment. In a group, everyone plays their own game.

  {/start} — the menu of the games
  {/outvaders} — back to your wing
  {/top} — this week's tables
  {/lang} — language and pictures
  {/id} — your id

  For a game's rules, tap its name.
top: |
  🏆 *This week's tables*
  They close on Sunday, in {left}. Pick a game.
settings: |
  ⚙️ *Language and pictures*
  Every game is whole without pictures too: text is lighter on a slow connection.
id: |
  🪪 *Your id*
  Account: `{account}`
  Player: `{player}`
  To make you an admin, the bot's owner adds the account to the `admins` setting.
admin: "⭐ You are an admin of this bot."
inbox: "📬 *Inbox* · {page} of {pages}"
lang: {en: "English", ru: "Русский"}
button:
  top: "🏆 Tables"
  help: "❓ Help"
  settings: "⚙️ Settings"
  inbox: "📬 Inbox"
  pictures: "Pictures"
  text: "Text only"
