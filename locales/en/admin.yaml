about: "For the bot's admins"
only: "🔒 This is for the bot's admins. To reach them, send {/report}."
private: "🔒 The admin menu works in our private chat only."
unknown: "There is no such admin command. Here are the ones there are."
reason: "Add a reason, of at most {max} characters. The player will see it."
games: "Name one of the games: {names}."
main: "🎛️ *Admin*\nPlayers: {players}. Came today: {today}."
audit: "📜 *Audit log* · {count} {count|action|actions}"
help: |
  ⌨️ *Typed commands*
  Type these after {/admin}. PLAYER is an id, an account such as telegram:42, or a one-word name.

  `find NAME`
  `grant PLAYER 100 GOOD REASON`
  `take PLAYER 100 GOOD REASON`
  `ban PLAYER 3d REASON` — or 30m, 12h, forever
  `unban PLAYER`
  `rename PLAYER NAME`
  `abort PLAYER GAME` — end a stuck game
  `maintenance on` — or off
  `game GAME off` — or on
  `en TEXT`, `ru TEXT`, `text CODE TEXT`, `send`, `cancel` — a broadcast
  `reply NUMBER TEXT` — answer a report
  `gift all 100 GOOD REASON` — or a community's code for all; then `pay`
  `omen GAME NUMBER` — next week's
  `admins`, `revoke PLAYER`
  `stats`, `returns`, `starts`, `communities`, `flows`, `audit`, `reports`, `goods`, `broadcast` — look
button:
  find: "🔎 Find a player"
  reports: "📨 Reports"
  tools: "🕹 Games' tools"
  broadcast: "📣 Broadcast"
  switches: "🛠 Switches"
  stats: "📊 Figures"
  returns: "📈 Who comes back"
  starts: "🐣 First screens"
  communities: "🏟 Communities"
  flows: "🔬 Flows of goods"
  gift: "🎁 Gift to many"
  events: "🎪 Events"
  omens: "🌠 Omens"
  audit: "📜 Audit log"
  admins: "👑 Admins"
  revoke: "➖ Remove an admin"
  help: "⌨️ Commands"
  goods: "📦 Goods' names"
  ledger: "📒 Ledger"
  state: "🗂 All data"
  grant: "➕ Grant"
  take: "➖ Take"
  rename: "✏️ Rename"
  ban: "🚫 Ban"
  unban: "Unban"
  abort: "⏹ End a game"
  reply: "↩️ Reply"
ask:
  find: "Which player?\nThe start of a name, an id, or an account such as telegram:42"
  grant: "What to grant, and why?\nThe amount, the good's name and a reason: 50 coins a prize"
  take: "What to take, and why?\nThe amount, the good's name and a reason: 50 coins a mistake"
  gift: "What does each get, and why?\nThe amount, the good's name and a reason: 50 coins happy new year"
  ban: "For how long, and why?\n30m, 12h, 3d or forever, and then a reason: 3d spam"
  rename: "The player's new name\nThey cannot change it for 30 days"
  reply: "Your reply\nThe player gets it as a notice"
  en: "The broadcast in English\nPlain text; addresses become links"
  ru: "The broadcast in Russian\nPlain text; addresses become links"
find:
  none: "There is no such player. Give a name, an id from their /id, or an account such as telegram:42."
  many: "Several players have that name. Use find, and then the id."
  found: "🔎 *Players found*, {most} at most, with the day last seen"
player:
  card: "👤 {name}\n{accounts} · {lang}\nJoined {joined}, last seen {seen}"
  banned: "🚫 Banned: {term}. The reason: {reason}"
  ledger: "📒 *Ledger of* {name} · {count} {count|entry|entries} kept"
  state: "🗂 All that is stored about {name} is in the file."
goods:
  title: "📦 *The goods' names*, for grant and take"
  none: "No goods."
  unknown: "I know no such good. Type the amount and then its name, as in 50 coins. {/admin} goods lists them."
  several: "That could be {one} or {other}. Type one of those codes."
  second: "That names a second good, which would be taken for the reason. Send one good at a time."
  unsaid: "none given"
  holds: "That cannot be moved: the player has {goods}."
  reason: "Admin: {reason}"
  granted: "Granted to {name}: {goods}. The reason: {reason}"
  taken: "Taken from {name}: {goods}. The reason: {reason}"
  got: "🎁 A gift from the admins ({goods}). The reason: {reason}"
  lost: "➖ The admins have taken goods from you ({goods}). The reason: {reason}"
ban:
  forever: "for good"
  term: "Start with how long: 30m, 12h, 3d, 1d 12h or forever."
  terms: "That names two lengths of time. Give one, and then the reason."
  admin: "An admin cannot be banned. Take their rights first, under Admins."
  none: "That player is not banned."
  done: "Banned {name}: {term}. The reason: {reason}"
  lifted: "Unbanned {name}."
  over: "✅ Your ban has been lifted. Welcome back!"
rename:
  done: "Renamed {name}."
  told: "✏️ An admin has changed your name to {name}."
abort:
  idle: "The player has nothing under way in {game}, so nothing was ended."
  ask: "⏹ *End which game of* {name}?\nWhatever they have under way in it ends, and they keep what they own. This cannot be undone."
  cannot: "That game has nothing to end."
  done: "Ended the game of {name} in {game}."
  told: "⏹ An admin has ended your current game in {game}. You can start a new one."
switches:
  title: |
    🛠 *Switches*
    Maintenance lets only admins in. A game that is off keeps its saves. In both cases turn clocks stand still, and weeks still close.
  maintenance: "Maintenance mode"
  state: "End the command with on or off."
  closed: "🛠 Maintenance mode is on."
  opened: "Maintenance mode is off."
  "off": "⛔ {game} is switched off."
  "on": "{game} is switched on."
tools:
  title: "🕹 *The games' own tools*"
  sure: "⚠️ *{tool}*\nThis cannot be undone. Go on?"
broadcast:
  title: "📣 *Broadcast*\nOne language is enough: whoever lacks their own gets English, or else the one there is.\nOn Discord it goes to inboxes, and as a message only to those who asked."
  preview: "👁 Preview"
  previewed: "👁 *Players will get this:*"
  send: "📣 Send to {total} {total|player|players}"
  cancel: "✖️ Cancel"
  refresh: "🔄 Refresh"
  progress: "📣 *The broadcast is going out*\nSent: {sent} of at most {total}."
  unwritten: "Give the text, and wait until the running broadcast has ended."
  added: "For another language ({codes}), type {/admin} `text CODE TEXT`."
  unspoken: "Start with the code of one of the bot's languages, such as en."
  unready: "A broadcast needs a text, and only one runs at a time."
  started: "Began a broadcast to {total} {total|player|players}: {text}"
  cancelled: "Cancelled the broadcast after {sent} {sent|message|messages}."
  finished: "📣 The broadcast has gone out to {sent} {sent|player|players}."
  empty: "Pick a language, and write the text."
figures:
  activity: |
    📊 *Figures*
    Players: {players}. Today {active} came, {joined} of them new; yesterday {before}.
    The chart shows {days} days of them, the new ones in yellow.
  chart: "A bar chart of the players on each of the last {days} days"
  games: "*Played today / yesterday*"
  currency: "*{name}*: made {minted}, used up {sunk}, in play {held}"
report:
  about: "Write to the admins"
  title: "📨 *Write to the admins*\nA bug, a rude name, an idea? They get your words with the screen that you last saw, and can reply here."
  write: "✍️ Write"
  ask: "What has happened?\nThe admins also see the screen that you last saw"
  sent: "📨 Sent. Thank you! A reply will come as a message, and wait in your inbox."
  nobody: "This bot has no admins yet, so nobody would read it."
  limit: "You can send {most} reports a day. Please try tomorrow."
  none: "📨 There are no reports."
  gone: "📨 *Report {number}* is no longer kept."
  head: "📨 *Report {number}* · {at}\nFrom {name}"
  earlier: "↩️ Earlier replies, which the audit log has: {count}"
  screen: "*Their screen:*"
  unknown: "Give a report's number, and then your reply."
  answer: "📨 *The admins reply:*\n{words}"
  replied: "Replied to report {number} of {name}."
returns:
  title: "📈 *Who comes back*\nNewcomers of the last {weeks} weeks: {players}."
  after: "{mark} After {days} {days|day|days} or more: *{share}* ({part} of {whole})"
  how: "A newcomer counts once that day is over. By the week in which they began:"
  week: "From {from}, {players} {players|player|players}: {shares}"
  chart: "A bar chart of the newcomers of each week who came back after 1, 7 and 28 days"
starts:
  title: "🐣 *First screens*\nNewcomers of the last {days} days: {players}. Saw {screens} screens: *{share}*."
  stops: "*Where the others stopped*"
  chart: "A bar chart of the newcomers who saw each of their first {screens} screens"
communities:
  title: "🏟 *Communities* active in the last {days} days: {count}\nA visit is one member playing there on one day."
  row: "{place}. {name} · {platforms}\n{visits} {visits|visit|visits} · {members} {members|member|members} · {code}"
flows:
  title: "🔬 *Who gains from young accounts*\nOver {weeks} weeks, from accounts under {days} days old: deals off the trader's price, events' pots, and gifts to a guild's chest, which count for its leader. Many givers may be one person."
  none: "Nobody has."
  row: "{name} — {goods} from {givers} {givers|account|accounts}, most from {giver}"
omens:
  title: "🌠 *Next week's omens*\nThey take turns by themselves. Pick a game to choose another. Players see the change in {/season} at once."
  pick: "🌠 *Next week's omen* · {game}"
  none: "{game} has no omens."
  number: "End the command with an omen's number, from 1 to {most}."
  chosen: "Chose next week's omen in {game}: {omen}."
gift:
  title: "🎁 *A gift to many*\nEach gets it once, with a note in their inbox. Those who are banned, or who join later, get none."
  all: "🌍 To everybody"
  community: "🏟 To a community"
  everybody: "everybody"
  who: "Start with all, or with a community's code from {/admin} communities."
  draft: "🎁 *A gift to many*\nFor: {who}, {total} at most\nFor each — {goods}\nThe reason: {reason}\nThis cannot be undone."
  pay: "🎁 Pay {total} {total|player|players}"
  unready: "Write a gift first. Only one is paid at a time."
  started: "Began a gift to {who}: {goods}. The reason: {reason}"
  progress: "🎁 *The gift is being paid*\nFor: {who} · {goods}\nPaid: {paid} of at most {total}."
  finished: "🎁 The gift ({goods}) has been paid to {paid} {paid|player|players}."
unset: "🔒 This bot has no admins yet. If it is yours, run `gatehouse owner` on its server."
invitation:
  welcome: "👑 You are an admin now. Alerts and players' reports will come to this chat."
  taken: "👑 {account} has become an admin, with a code from the server."
  over: "This code has been used or has expired. Run gatehouse owner on the server for a new one."
  public: "Others may have seen that code, so it no longer works. Get a new one, and send it to me in private."
admins:
  title: "👑 *Admins*"
  setting: "in the settings"
  how: "To add one, run `gatehouse owner` on the server and pass the code on."
  ask: "Whose rights? Send an account such as telegram:42, or a name."
  configured: "An admin who is in the admins setting can only be removed there."
  not: "That player is not an admin."
  revoked: "{account} is no longer an admin."
