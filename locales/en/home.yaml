about:
  start: "The menu of the games"
  top: "This week's tables"
  help: "How to play"
  lang: "Language, pictures and notices"
  id: "Your id"
  profile: "Your profile, goals and achievements"
  group: "This group's settings, for its admins"
welcome: "🏰 *Welcome to {world}, {name}!*"
again: "🏰 *Welcome back, {name}!* What shall we play?"
lost: "🏰 I only understand buttons and commands. Pick a game below, or see {/help}."
help:
  intro: |
    ❓ *Help*
    Tap the buttons under a message. Every tap is saved, so you can leave at any moment.
  menus: |
    {/start} — the menu of the games
    {/profile} — goals and achievements
    {/story} — the chronicle
    {/event} — cups, races and sieges with others
    {/top} — tables
    {/season} — the season, omens and looks
    {/lang} — settings
    {/group} — a group's settings
    {/report} — write to the admins
    {/privacy} — your data

    For a game's rules, tap its name.
top: |
  🏆 *This week's tables*
  They close on Sunday, {left}. Pick a game.
settings: "⚙️ *Settings*\nEvery game can be played without pictures, which is faster on a slow connection."
id: "🪪 *Your id*\nAccount: `{account}`\nPlayer: `{player}`\nThe staff can find you by either."
admin: "🎛️ You are on this bot's staff: {/admin}."
inbox:
  title: "📬 *Inbox*"
  whole: "Read all"
  empty: "Nothing yet. Your last {kept} notices will wait here, even those that you switch off."
notices:
  title: |
    🔔 *Notices*
    Tap a kind to switch it on or off. Whatever is off still waits in your inbox.
  where: "The row below says where they go. Auto is wherever you last played."
  last: "Auto"
  kind: {turn: "Turns", week: "Tournaments", guild: "Guild", goods: "Goods", award: "Awards"}
group:
  title: "👥 *This group's settings*\nOnly its admins can change them.\n\n*Post news*: records and the week's results.\n*Announcements*: from the bot's admins.\n*Open play*: everybody sees each game."
  private: "👥 Send {/group} in a group or a server's channel, to set its language, games and news."
  admins: "Only this group's admins can change its settings."
  news: "Post news"
  play: "Open play"
  local: "Only here"
  shared: "*Only here*: this channel or topic gets settings of its own."
  community: "🏟 Community"
  full: "Announcements already go to {most} chats, and no more can be added."
broadcasts: "Announcements"
choose: "Choose…"
first: |
  🏰 *Welcome to Gatehouse!* Choose your language.
  *Добро пожаловать в Gatehouse!* Выберите язык.
languages: "🌐 *Language*\nWhat is not translated yet is shown in English."
lang: {en: "English", ru: "Русский"}
button:
  top: "🏆 Tables"
  help: "❓ Help"
  settings: "⚙️ Settings"
  inbox: "📬 Inbox"
  pictures: "Pictures"
  text: "Text only"
  profile: "👤 Profile"
  notices: "🔔 Notices"
  account: "🗝️ Account"
  copy: "📋 Copy"
  group: "👥 This group"
  elsewhere: "🔗 I already play elsewhere"
unknown: "🏰 I don't know that command. {/help} lists them all."
premise: "The Mage Tower needs a keeper for its four gates. Nobody will say why the ring has five keys."
