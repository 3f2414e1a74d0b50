title: "🌀 Portal squads"
pitch: "Lead clones through dungeons, build a holding, join a guild. Prizes every Sunday."
about: "Portal squads: raids, a holding and the weekly tournament"
welcome: |
  🌀 *Portal squads*
  The Mage Tower has opened a way into dungeons full of black pearls ⚫, and of those who guard them.
  It lends you three clones for a first raid, free of charge.
coins: "{n} 🪙"
amount: "{good} ×{n}"
nothing: "nothing"
wallet: "🪙 {coins} · ⚫ {pearls}"
authority: "🎖️ {n}"
passes: "🎫 {n}"
size: {small: "Small", medium: "Medium", large: "Large", great: "Great"}
tier: {none: "⛺ Robber's camp", estate: "🏡 Estate", village: "🏘️ Village", town: "🏙️ Town", megapolis: "🌆 Megapolis"}
building: {farm: "🌾 Farm", mine: "⛏️ Mine", saltworks: "🧂 Saltworks", laboratory: "⚗️ Laboratory", forge: "⚒️ Forge", gunshop: "🔫 Gun shop", sewing: "🧵 Sewing shop"}
band: {brawlers: "👊 Brawlers", cutthroats: "🔪 Cutthroats", ogres: "🏏 Ogres", berserkers: "🪓 Berserkers", duellists: "🗡️ Duellists"}
order: {charge: "⚔️ Charge", guard: "🛡️ Guard", volley: "🔫 Volley", dodge: "💨 Dodge", feint: "🎭 Feint", hamstring: "🦵 Trip", rally: "📯 Rally", onslaught: "🔥 Storm", smoke: "🌫️ Smoke"}
rival: {novices: "Novices", adepts: "Adepts", archmages: "Archmages"}
good:
  coin: "Coins"
  authority: "Authority"
  pass: "Passes"
  pearl: "Pearls"
  salt: "Salt"
  water: "Water"
  portalin: "Portalin"
  leather: "Leather"
  iron: "Iron"
  chrome: "Chrome"
  nickel: "Nickel"
  powder: "Powder"
  elixir: "Elixirs"
  round: "Rounds"
  vest: "Vest"
  knuckles: "Knuckles"
  knife: "Knife"
  club: "Club"
  axe: "Axe"
  sabre: "Sabre"
  pistol: "Pistol"
  revolver: "Revolver"
  shotgun: "Shotgun"
  rifle: "Rifle"
  machinegun: "Machine gun"
  clothes: "Clothes"
  pouch: "Pouch"
  rig: "Rig"
use:
  pearl: "Black pearls pay for fares, treating and building."
  salt: "Brine shields a clone in the portal. Part of every fare."
  water: "Part of every fare, and of some buildings."
  portalin: "Whatever passes a portal needs it: clones, weapons and gear."
  leather: "Mends clothes, and makes pouches."
  iron: "For buildings and rounds."
  chrome: "For portals and workshops."
  nickel: "For portals and workshops."
  powder: "The gun shop makes rounds of it."
  elixir: "Restores {heals}% of a clone's health. Clones drink when they need to."
  round: "One is spent on each shot."
  vest: "The sewing shop makes rigs and clothes of it."
  clothes: "Treated protective clothes stop {stops}% of each blow."
  pouch: "Holds {rounds} rounds, and lasts {transfers} transfers."
  rig: "Holds {elixirs} elixirs, and lasts {uses} uses."
  plain: "Damage {damage}, durability {durability}. It passes no portal until a workshop has treated it."
  treated: "Damage {damage}, durability {durability}. Treated: Prepare hands it to a clone who has worse."
bill:
  takes: "🧾 It takes: {goods}."
  bought: "🛒 The trader adds what is missing, for {price} 🪙."
  sold: "To pay, {n} ⚫ will be sold."
  short: "⚠️ {n} 🪙 short, even with spare pearls sold. Collect, sell something, or take a job at the Den."
  chest: "⚠️ The chest is {n} 🪙 short. Any member can put coins or pearls in."
ask:
  amount: "How much?\nA number, such as 25, 1 000 or 1.5."
  price: "The price of the whole lot\nIn coins, such as 1 200."
  name: "The guild's name\n2 to 20 characters."
  code: "The invitation code\nEight letters and digits, such as 7K2M-Q9XD."
status:
  raid: "▶️ Your squad is waiting on level {level}."
  gift: "🎁 The Tower's gift is waiting for you."
  closing: "⏳ The tournament closes in {left}."
  ripe: "🧺 Goods worth {worth} 🪙 are ready to collect."
choice:
  done: "🌀 *Home again*, with {pearls} {pearls|pearl|pearls}! The Tower wants you to lead a squad of your own: each Sunday it pays those who bring the most crystals 💎."
  roads: |
    🏡 *An estate* makes goods every day, and grows into a town.
    🗡️ *{authority} authority* makes you a robber, who rises by the Den's jobs.
    Either comes with a Small portal, three equipped clones and {passes} fare passes 🎫. The other road stays open.
  estate: "🏡 Take the estate"
  robber: "🗡️ Take {authority} authority"
  given: "It is yours! Tap Raid to enter this week's tournament."
  had: "The Tower gives its gift once, and this account has had it. It still lends you a raid a day."
refuse:
  coins: "You are {n} 🪙 short. Collect your goods, sell some to the trader, or take a job at the Den."
  stock: "The trader has only {n} of that today. Try the market, or come back tomorrow."
  held: "You do not have that much."
  young: "In its first {days} days an account can pass on only a little: {n} 🪙 worth more today."
  members: "A hall of that size needs {n} {n|member|members}. Invite friends from the guild's screen."
  lead: "This portal needs a larger holding, or {n} authority from the Den."
  tier: "This needs a larger holding. Grow yours on the Holding screen."
  plots: "No plot is free. Grow the holding, or raze something."
  blunt: "After {n} batches the tools need mending. The workshop has the button."
  limit: "That is over the daily limit: weapons worth {n} 🪙 can still be treated today."
  barracks: "The barracks hold {n} clones at most."
  locked: "🔒 The roster is fixed until this tournament ends."
  full: "The squad is full, with {n} clones. Take one out first."
  away: "This squad is already on a raid."
  foraged: "This squad has foraged today. Tomorrow it can again."
  few: "The squad needs at least {n} {n|clone|clones}. Add them on its roster."
  gaps: "Only your clones are on the roster, and this raid would fix its empty places for the week. Wait for the others, or ask an officer to start it."
  wall: "That is a wall."
  risky: "This fight is too risky to settle at once. Give an order."
  scouted: "This level has been scouted. Help in another way, or on the next level."
  rigs: "Their rigs have no room for an elixir. Help in another way, or later."
  standing: "Nobody has fallen. Help in another way, or later."
  lots: "You have {n} lots on the market, which is the limit. Withdraw one first."
  sponsored: "One member can sponsor {n} clones at most."
  untried: "To found a guild or sponsor clones, first clear a level with a squad of your own in {/portal}."
  allowance: "That is over your rank's daily limit: {n} 🪙 worth is left. Ask an officer or the leader."
  changed: "The bill has changed, so nothing was paid. Here is the new one."
  counting: "The Tower is closing the week. Try again in a moment."
  loan: "The Tower lends one raid a day, and only to those who cannot pay for their own."
  unripe: "Nothing is ready yet. Goods come in hour by hour."
why:
  gift: "The Tower's gift"
  fare: "Preparation and fare"
  haul: "A raid's haul"
  share: "A share of the guild's haul"
  prize: "The prize for place {place}"
  collect: "Collected"
  pit: "The Den's pit"
  trader: "The trader"
  listed: "Put on the market"
  market: "The market"
  fee: "The market's fee"
  returned: "Back from the market"
  guild: "Founding a guild"
  disbanded: "A share of the guild's chest"
  sponsor: "A clone for the guild"
  deposit: "{who}: into the chest"
  withdrawal: "{who}: out of the chest"
button:
  guide: "🌀 Enter the portal"
  raid: "🌀 Raid"
  resume: "▶️ Back to the raid"
  again: "🌀 Raid again"
  borrow: "🤝 Borrow a raid"
  prepare: "🌀 Prepare and go"
  lean: "🎒 Skip supplies"
  leave: "🏠 Leave"
  gohome: "🏠 Yes, end the raid"
  peek: "👀 Just look at home"
  home: "🏠 Home"
  hall: "🏛️ Hall"
  squad: "🌀 To the squad"
  try: "🌀 My squad"
  roster: "👥 Roster"
  forage: "🧺 Forage"
  fill: "➕ Add the best {n}"
  grow: "🧬 Grow clones"
  collect: "🧺 Collect"
  holding: "🏡 Holding"
  portals: "🔮 Portals"
  den: "🗡️ Den"
  pit: "⚡ Fight in the pit"
  stores: "📦 Stores"
  market: "⚖️ Market"
  guild: "🛡️ Guild"
  guilds: "🛡️ Guild table"
  badges: "🏅 Badges"
  build: "🔨 Build"
  raze: "🧨 Raze"
  expand: "⬆️ Next: {tier}"
  mend: "🔧 Mend the tools"
  craft: "⚒️ Make"
  history: "📜 History"
  buy: "🛒 Buy {n}"
  buysome: "🛒 Buy…"
  sell: "💰 Sell {n}"
  sellsome: "💰 Sell…"
  offer: "⚖️ Offer…"
  lots: "⚖️ Lots: {n}"
  mine: "🏷️ My lots"
  price: "✏️ Another price…"
  purchase: "🛒 Buy the lot"
  withdraw: "↩️ Withdraw the lot"
  code: "🔑 Enter a code…"
  found: "🛡️ Found a guild"
  join: "🛡️ Join the guild"
  members: "👥 Members"
  invite: "✉️ Invite"
  manage: "⚙️ Manage"
  barracks: "🧬 Barracks"
  chest: "🧰 Chest"
  post: "📣 Post a Join button here"
  recode: "🔄 Replace the code"
  bind: "🔗 Bind this chat"
  unbind: "🔕 Unbind the chats"
  quit: "🚪 Leave the guild"
  disband: "💥 Disband the guild"
  expel: "🚪 Expel"
  crown: "👑 Hand over the guild"
  appoint: "Appoint: {rank}"
  sponsor: "🧬 Sponsor a clone"
  free: "🧬 Sponsor a clone · free"
  give: "📥 Put in…"
  cover: "📥 Add {goods}"
  take: "📤 Take out…"
  helm: "🧭 Take the helm"
  steer: "🧭 To the helm"
  pass: "🧭 Pass"
  release: "🙌 Leave it to anybody"
home:
  squad: "🌀 *{size}*: 👥 {clones} · level {level} · 💎 {crystals}"
  away: "▶️ *{size}*: 👥 {clones} · on a raid · 💎 {crystals}"
  closes: "🏆 The tournament closes in {left}."
  build: "🎯 You can build the {size} portal, for up to {clones} clones."
  lead: "🎯 Next: the {size} portal. It needs {tier} or {authority} authority."
  grow: "🎯 The {size} portal needs the hall to be {tier}."
  collected: "Collected: {goods}."
squad:
  title: "🌀 *{size} squad* · level {level} · 💎 {crystals}"
  state: "👥 {clones}/{most} · rank {rank} · ❤️ {health}/{max} · 🧪 {elixirs}"
  fare: "🌀 Today's transfer no. {times} costs {fare} 🪙 a clone."
  vouch: "🗡️ A robber's clones need {n} authority each. The bill has the Den vouch for them."
  outnumbered: "⚠️ Each band has {n} enemies, however few you bring. A full squad fares much better."
  locks: "🔒 This first raid fixes the roster until the tournament ends."
  forage: "🧺 *Foraging* from level {from} to {to}: pearls, but no tournament crystals."
  where: "🧺 *Forage*\nOnce a day the squad can gather pearls on levels that it has cleared, unranked. It goes on down to level {deepest}.\nWhich level does it start on?"
roster:
  title: "👥 *{size} squad: {clones} of {fewest}–{most} clones*"
  open: "Tap a clone's number to put it in or take it out. The first raid of a week fixes the roster."
  officers: "The officers and the leader form the squad."
  clone: "*No. {number}* · rank {rank} · 🎯 {accuracy} ⚡ {initiative} ❤️ {health}"
portals:
  title: "🔮 *Portals*\nEach size has a squad and a tournament of its own."
  line: "*{size}*: {fewest}–{most} clones, against bands of {most}. Needs {tier} or {authority} authority. {percent}% of fares go to its fund."
holding:
  none: "You have no land yet. An estate makes goods every day."
  plots: "Free plots: {free} of {plots}."
  daily: "🧺 A day brings: {goods}. Goods wait for up to {hours} hours."
  yield: "{goods} a day."
  build: "🔨 *What shall we build?* Free plots: {free}."
  raze: "🧨 *What shall we raze?*"
shop:
  forge: "treats melee weapons worth {limit} 🪙 a day. From {tier}."
  gunshop: "makes rounds, and treats firearms worth {limit} 🪙 a day. From {tier}."
  sewing: "makes pouches, rigs and clothes. From {tier}."
  state: "Left today: weapons worth {left} of {limit} 🪙. Batches since mending: {batches} of {most}."
work:
  expand: "{plots} plots, with ×{yield} the goods from each, and the right to the {size} portal."
  portal: "🔮 The {size} portal"
  squad: "It carries a squad of {fewest} to {most} clones, into a tournament of its own."
  raze: "The plot becomes free. Nothing is paid back."
  clones: "🧬 {n} {n|clone|clones}"
  grow: "New clones join the squad if it is open and has room, or else the reserve. Each comes with knuckles, clothes and a rig."
  done: "Done: {what}"
den:
  title: "🗡️ *The Den*\nYour authority: 🎖️ *{authority}*. It opens larger portals without land. The more you have, the slower it grows."
  job: {lookout: "👁️ Keep watch", debts: "💼 Collect debts", caravan: "🐫 Rob a caravan"}
  terms: "{job}: 🎖️ {authority} and {pay} 🪙, with a {risk}% risk of nothing."
  busy: "{job}: {left} to go. I will tell you how it went."
  taken: "{job}: you will hear in {left}."
  pit: "⚡ The pit is Hack & Slash. The day's best run pays up to 🎖️ {cap}; today's has paid {paid}."
  paid: "{job}: it went well! You get {goods}."
  failed: "{job}: the watch turned up, and you got away with nothing. There is more work."
  cheer: "⚡ The Den cheers your best run of the day: 🎖️ +{n} authority in Portal squads."
shelf: {raw: "🪨 Raw goods", gear: "🧪 Gear", treated: "✨ Treated weapons", plain: "🗡️ Plain weapons"}
stores:
  title: "📦 *Stores and trader*\nPick a shelf to buy, sell or offer something."
  held: "📦 {goods}"
  legend: "What is in store, and the face value of one."
  trader: "The trader sells one for {price} 🪙 and buys one for {bid} 🪙."
  rationed: "The trader sells one for {price} 🪙, with {left} left today, and buys one for {bid} 🪙."
  unsold: "The trader buys one for {bid} 🪙 and sells none: try a workshop or the market."
  bought: "Bought {goods} for {price} 🪙."
  sold: "Sold {goods} for {price} 🪙."
  history: "📜 *History*"
  blank: "Nothing has come in or gone out yet."
market:
  title: "⚖️ *The market*\nPlayers trade here at {lowest}–{highest}% of face value. The seller pays a fee of {fee}%."
  choose: "Pick a good to see its lots. To sell, pick a good in your Stores."
  empty: "Nothing is on offer. Be the first: pick a good in your Stores."
  cheapest: "⚖️ *{good}*, the cheapest first"
  lot: "{lot} ({percent}%)"
  seller: "Seller: {who}"
  offer: "⚖️ *{goods}: at what price?*\nThe face value is {face} 🪙, and the trader would pay {bid} 🪙. The market holds the goods for up to {days} days, and keeps {fee}% of a sale."
  band: "The price must be from {lowest} to {highest} 🪙."
  mine: "🏷️ *Your lots: {n} of {most}*\nTap a number to withdraw a lot. To add one, pick a good in your Stores."
  listed: "On the market: {lot}"
  bought: "Bought: {lot}"
  sold: "⚖️ Sold on the market: {lot}. After the fee you get {net} 🪙."
  returned: "Back from the market, unsold: {lot}"
  gone: "That lot has just been sold or withdrawn. You have paid nothing."
raid:
  cave: "🕯️ *Level {level}* · {kind}"
  surface: "☀️ *Level {level}, gold league* · {kind}"
  kind: {forage: "foraging", guided: "first raid", lent: "borrowed clones"}
  squad: "👥 {standing}/{clones} · ❤️ {health}/{max} · 🧪 {elixirs}"
  rounds: "🔫 {n}"
  haul: "⚔️ Bands {beaten}/{bands} · 💎 {crystals} · ⚫ {pearls}"
  warning: "⚠️ {n} hidden {n|trap lies|traps lie} on a cell next to you. Cells marked ❓ are suspect; there is always a way round."
  cleared: "🚪 All five bands are down. On to the way out!"
  hint:
    walk: "Explore: ➡️ steps one cell, ⏩ runs to a fork or a find."
    found: "Beat all five bands! Whatever you have found has a button that goes there."
  leave: "🏠 *End the raid?*\nThe squad takes all it has: 💎 {crystals} and ⚫ {pearls}."
  return: "Its next raid starts on level {level}, as you left it. Each transfer of a day costs more."
target: {fog: "🔦 To the fog", stairs: "🚪 Way out", chest: "🎁 Chest", darts: "🎯 Chest", blades: "⚰️ Chest", deposit: "⛏️ Deposit", find: "🎒 Find"}
snare:
  darts: "🎯 Poisoned darts guard this chest of *{pearls}* {pearls|pearl|pearls}. The cure takes an elixir."
  blades: "⚰️ This chest holds *{pearls}* {pearls|pearl|pearls}, and its trap will fell a clone for the rest of the raid."
  last: "⚠️ That is your last clone standing: the raid would end, with the pearls."
  elixir: "🧪 Pay an elixir · +{pearls} ⚫"
  clone: "💀 Pay a clone · +{pearls} ⚫"
  back: "↩️ Step back"
fight:
  band: "*{band}* ×{n} · {weapon}\n{gauge} round {round}/{rounds}"
  strike: "📣 They are about to *strike*."
  rest: "📣 They are *catching their breath*. Now is your chance!"
  trick:
    brawlers: "❗ They are about to *pile on* all at once. Close ranks!"
    cutthroats: "❗ They are creeping round to *get at your backs*. Do not stand still!"
    ogres: "❗ They are *winding up* for a crushing blow. Get there first!"
    berserkers: "❗ They are starting to *whirl*. Go for their legs!"
    duellists: "❗ They are waiting to *riposte*. Fool them!"
  unlearnt: "Your clones learn the answer, {order}, at rank {rank}."
  legend: "Each order forecasts your loss ❤️ and their loss 💥."
  blows: "Each button shows your loss ❤️. Theirs 💥: {blows}"
news:
  arrived: "🌀 The squad steps on to level {n}."
  opened: "🎁 The chest holds {n} {n|pearl|pearls}!"
  dug: "⛏️ You dig out {n} {n|pearl|pearls}."
  weapon: "🎒 Somebody dropped a good weapon: {what}!"
  iron: "🎒 A broken weapon, good for {n} iron."
  darts: "🎯 Poisoned darts! The cure takes an elixir."
  blades: "💀 A trap! Clone no. {n} has fallen."
  barred: "🚪 The way out stays shut while {n} {n|band stands|bands stand}."
  beaten: "{what}: beaten! 🏆"
  broke: "⌛ After {n} rounds both sides draw back. Their dead stay dead."
  promoted: "⭐ The squad reaches rank {n}!"
  skill: "New skill: {what}."
  worn: "🔧 {n} {n|piece|pieces} of gear wore out."
  answered: "✅ {what} foils their trick!"
  exchanged: "💥 Slain: {n} · −{lost} ❤️"
  drank: "−{n} 🧪"
  fell: "💀 {n} fallen"
  scored: "+{n} 💎"
  scouted: "🔭 {who} has scouted the whole level, traps and all."
  elixir: "🧪 {who} has sent an elixir."
  raised: "✨ {who} has raised a fallen clone."
report:
  withdrew: "🏠 *The squad is home from level {level}.*"
  defeated: "💀 *The squad fell on level {level}*, and was thrown home with its haul."
  finished: "🎉 *The squad has come to the end of its way*, and is home."
  recalled: "🔔 *The Tower has called the squad home from level {level}.*"
  deeds: "Levels cleared: {levels} · bands beaten: {bands}"
  crystals: "💎 Handed in: *{n}* {n|crystal|crystals}"
  unranked: "This raid was unranked."
  haul: "🎒 Haul: {goods}"
  badge: "🏅 You have passed the Tower's {name}!"
  split: "⚫ {repaid} repay the fare to the chest; {shared} are split by clones sponsored."
  helpers: "🤝 Helped: {names}"
table:
  title: "🏆 *{size} portal: the week from {from}*"
  fund: "💰 Fund: *{fund}* 🪙, for up to {places} places."
  rival: "🗼 The Tower's {name} · 💎 {crystals}"
  own: "🏆 Your place: *{place}* of {of}, with 💎 {crystals}."
  hall: "🛡️ Your guild's place: *{place}* of {of}, with 💎 {crystals}."
  pays: "It would pay {prize} 🪙."
  paid: "The prize: {prize} 🪙."
  behind: "{n} more would earn a prize."
  barred: "⛔ An admin has disqualified the squad from this tournament."
  enter: "Bring crystals home through this portal to enter. The Tower's squads take no place or prize."
  badges: "🏅 *Badges*\nPass one of the Tower's own squads within a week to earn its badge."
notice:
  overtaken: "🏆 {size} portal: the squad has been pushed out of the prize places. There is {left} to win one back."
  last: "⏳ {size} portal: the last day! The squad is in place {place}, with {left} to go."
  won: "🏆 {size} portal: the week is over. Place *{place}*, with 💎 {crystals}, wins *{prize}* 🪙!"
  over: "🏁 {size} portal: the week is over. The squad took place {place}, with 💎 {crystals}."
  share: "Your share: *{share}* 🪙. A new week has begun."
  again: "A new week has begun, on level 1. Same roster?"
chest:
  title: "🧰 *The guild's chest*\nIt pays for the guild's raids and building. Pick something to put in or take out."
  allowance: "Today you may still take out {take} 🪙 worth, and spend {spend} 🪙 worth for the guild."
  good: "🧰 *{good}*\nIn the chest: {chest}. You have: {own}."
  given: "Put into the chest: {goods}."
  taken: "Taken from the chest: {goods}."
  lacks: "The chest holds only {goods}."
helm:
  held: "🧭 At the helm: {who}"
  private: "The squad is out! You have the helm, and steer in private."
  free: "🧭 The helm is free!"
  invite: "Each member can help once a day, or take the helm after {idle} without a move."
  aid: {scout: "🔭 Scout", elixir: "🧪 Elixir", raise: "✨ Raise"}
  lost: "Somebody else has the helm now."
  over: "That raid is over, or is not your guild's."
  busy: "{who} is steering. You can take the helm in {left} if they make no move."
  taken: "🧭 {who} has taken over the helm."
  passed: "🧭 {who} has passed you the helm of the guild's raid."
  steering: "You are at the helm. Helping is for the other members."
  helped: "You have helped today. Tomorrow you can again."
  whom: "🧭 *Who shall take the helm?*"
guild:
  about: "Your guild in Portal squads: raid together"
  pitch: |
    🛡️ *Guilds*
    Friends pool clones into large squads, raid together and split the prizes. Your first {free} clones are free, and your own squad stays yours.
  summary: "🛡️ *{guild}*\n👑 {leader} · 👥 {n}/{most}"
  rank: {member: "member", officer: "officer", leader: "leader"}
  you: "Your rank: {rank}"
  member: "{who} · {rank} · 🧬 {clones}"
  seen: "Last played: {day}"
  ranks: "Officers form squads, build, bind chats and expel members, and may draw more from the chest."
  advice:
    sponsor: "🎯 Sponsor your free clones in the Barracks."
    try: "🎯 To sponsor clones, first clear a level with a squad of your own."
    invite: "🎯 Invite friends: a larger hall needs more members."
    give: "🎯 Put coins or pearls into the Chest, to pay for raids."
  outsider: "That is for the guild's members. Ask one for an invitation."
  forbidden: "That needs the rank of {rank}."
  senior: "That works only on a member below your rank."
  taken: "Another guild has that name. Choose another."
  founded: "The guild is founded! Sponsor your free clones and invite friends."
  unknown: "No guild has this code. It may have been replaced: ask for a new invitation."
  already: "You are already in {guild}."
  barred: "You were expelled from this guild. To come back you need a new invitation code."
  full: "The guild is full, with {n} members."
  invited: "You are invited! Members raid together, from Telegram and Discord alike, and split the prizes."
  share: "✉️ *Invite friends*\nThey send {/guild} and enter the code {code}, on any platform."
  link: "Or they open this link: {link}"
  button: "For a Join button in a group, open this screen there."
  recoded: "The old code and link no longer work."
  joined: "👋 {who} has joined the guild."
  left: "🚪 {who} has left the guild."
  expelled: "🚪 {who} has been expelled, and is still paid for this week."
  appointed: "🎖️ {who} now has the rank of {rank}."
  crowned: "👑 {who} now leads the guild."
  disbanded: "The guild is disbanded, and its chest is split evenly."
  private: "Do that in the group or channel itself: send {/guild} there."
  bound: "🔗 This chat now gets the news and raids of {guild}."
  sponsored: "Your clone is in the barracks."
  manage: |
    ⚙️ *Manage the guild*
    Bound chats: {chats}. An officer can bind one group on each platform, by opening this screen there. News and live raids go to it.
    A leader who is away for {days} days is succeeded.
  barracks: |
    🧬 *Barracks: {clones} of {most} clones*
    You sponsor {own} of at most {limit}; the first {free} are free. Each comes equipped.
    Hauls and prizes are split by the clones that each member has on the roster.
  table: "🛡️ *Guilds: the week from {from}*\nBy the crystals of all their squads."
  sure:
    quit: "*Leave the guild?*\nYou are still paid for this week. Your clones serve it out and then retire, with no refund."
    disband: "*Disband the guild?*\nIts raids come home, its chest is split evenly, and this week's prizes are still paid. The hall and the clones are lost for good."
    expel: "*Expel {who}?*\nThey are still paid for this week. Their clones serve it out and then retire. They cannot come back until you replace the code."
    crown: "*Hand the guild over to {who}?*\nYou become an officer."
tool:
  size: "Start with the portal's size: small, medium, large or great, or 1 to 4."
  tourney:
    label: "🏆 Tournament"
    ask: "Which tournament?\nsmall, medium, large or great"
    state: "🏆 *{size}, no. {season}*: {squads} {squads|squad|squads}, a fund of {fund} 🪙. It closes in {left}."
  fund:
    label: "💰 Add to a fund"
    ask: "Which fund, and how many coins?\nFor example: small 10 000"
    done: "{size} portal: {n} 🪙 added to the fund."
  extend:
    label: "⏳ Extend"
    ask: "Which tournament, by how many hours?\nFor example: small 24"
    done: "{size} portal: the tournament now closes in {left}."
  close:
    label: "🏁 Close early"
    ask: "Which tournament closes now?\nIts size and number, for example: small 3"
    which: "This cannot be undone, and a paid week never reopens. To close the open tournament, give its number: {size} {season}"
    done: "{size} portal: tournament no. {season} is closed and is being paid. The next runs for {left}."
  dq:
    label: "⛔ Disqualify"
    ask: "Which squad?\nThe size and its place, for example: small 2"
    none: "No squad has that place: the table has {squads}."
    which: "Place {place} is {who}, with 💎 {crystals}. This cannot be undone. To disqualify that squad, add its tag: {size} {place} {tag}"
    done: "{size} portal: {who}, with 💎 {crystals}, is out of this tournament."
  guild:
    label: "🛡️ Rename a guild"
    ask: "Which guild, and its new name?\nOld name = New name"
    none: "No guild has that name. Write: Old name = New name"
    done: "An admin has renamed the guild to {guild}."
help:
  tab: {raid: "Raids", fight: "Fights", skills: "Skills", squad: "Squads", home: "Home", trade: "Trade", guild: "Guilds", week: "Prizes"}
  drill: "{order}: {deals}% / {takes}%, rank {rank}"
  rally: "heals {percent}%"
  once: "once a fight"
  page:
    raid: |
      🕯️ *Raids*
      Beat all {bands} bands of a level, then take the way out 🚪. There are {levels} levels; from {gold} on you are on the surface, where firearms work.
      Arrows step, double arrows run, and whatever you have found has a button.
      🎁 Chests and ⛏️ deposits hold black pearls, once a day. The trap before a 🎯 chest costs an elixir, and before a ⚰️ chest a clone.
      Other traps are hidden. A number on your trail counts those on the four cells beside it, and ❓ marks the suspects. There is always a way round.
      You can leave between fights. Even a fallen squad keeps its haul, and returns to the same level.
    fight: |
      ⚔️ *Fights*
      You give one order a round, for at most {rounds} rounds. Each button forecasts the health you lose and the part of the band you destroy. A safe fight can be settled in one tap.
      Each kill gives as many crystals as the level's number. Clones drink elixirs by themselves, and fall only when the squad has none left.
      A band announces its next move. Its trick hurts badly, unless you give the answer:
    skills: |
      ⭐ *Training and skills*
      In the first {trained} rounds of a fight, a hit trains accuracy 🎯 by {hit} and a miss by {miss}; striking first trains initiative ⚡.
      Accuracy raises a clone's rank, up to {ranks}, and with it health and damage. The squad's mean rank opens skills.
      Damage dealt / taken:
    squad: |
      👥 *Squads*
      You can lead one squad through each portal. Its first raid of a week fixes its roster.
      The fare for each clone is {goods}: {fare} 🪙 in all, or one pass 🎫. A day's second transfer costs twice that, the third three times, and so on.
      *Prepare* heals, mends clothes, hands out the best weapons in store, fills the rigs and buys what is missing, in one tap.
      Under a robber each clone needs {member} authority; Prepare pays the Den for that.
      A stuck squad can forage once a day on levels that it has cleared. If you are ruined, the Tower lends you a raid a day.
    home: |
      🏡 *Home*
      A holding grows from estate to megapolis. Its plots make goods, which wait for up to {hours} hours.
      Only treated ✨ weapons pass a portal. A forge treats melee weapons and a gun shop firearms, up to a daily limit; treating halves durability. Both need mending after {batches} batches. A sewing shop makes pouches, rigs and clothes.
      Without land, authority 🎖️ from the Den opens the same portals.
      One gold is {coins} coins. It is play money, and is never sold.
    trade: |
      ⚖️ *Trade*
      The trader sells at face value and buys at {bid}%. He has a daily stock of treated basics, as large as your largest squad can be.
      Whatever a bill lacks is bought from him, and if coins run out he takes spare pearls.
      On the market players sell whole lots at {lowest}–{highest}% of face value, for a fee of {fee}%.
      In its first {young} days an account can pass on {limit} 🪙 worth a day.
    guild: |
      🛡️ *Guilds* · {/guild}
      Up to {members} players from any platform share a hall, with its own portals, barracks and chest. Its tiers and portals cost {hall}% of the usual.
      Members sponsor clones, the first {free} free. Officers form the squads, and the chest pays for raids.
      One member steers, while the guild's chats watch. The helm can be passed on, or taken after {idle} without a move. Each other member can help once a day.
      The haul repays the fare to the chest. The rest, and any prize, is split by clones sponsored.
    week: |
      🏆 *Tournaments*
      Each portal size has its own, from Sunday to Sunday, ranked by crystals handed in. From {small}% to {great}% of all fares go to its fund.
      A fifth of the squads are paid, but at least {fewest} and at most {most}. A squad's weight is its crystals divided by its place. A tie goes to whoever got there first.
      At the close, raids under way are brought home and count. Then rosters open, and all start on level 1.
