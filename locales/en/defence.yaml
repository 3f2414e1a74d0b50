title: "🐟 Tower Defence"
pitch: "Android fish against towers: a duel by turns with a friend or a bot, over a coffee."
about: "Tower Defence JRM: send the fish, or build the towers"
question: |
  The code of a challenge or a map
  Such as 7K2M-Q9XD, or a long one that starts with MAP1
doubloons: "🔶 Doubloons"
week: "A rated win brings {win} points and a loss {loss}. The day's best win over a bot brings 1 to 3."
terms: "{map}, {waves} {waves|wave|waves}"
priced: "{label} {price}💰"
weapon:
  fast: "damage {damage} every tick, range {range}"
  slow: "damage {damage} every {period} {period|tick|ticks}, range {range}"
reason: {match: "Tower Defence: a match", turret: "Tower Defence: the turret's replay", ware: "Tower Defence: {ware}", best: "Tower Defence: the day's best result"}
boost: "Salt and water from Tower Defence"
status:
  turn: "▶️ Your move in {count} {count|match|matches}."
  open: "⏳ {count} {count|match is|matches are} waiting for an opponent."
  search: "🔎 Looking for an opponent."
  running: "⚔️ It is your opponent's turn in {count} {count|match|matches}."
name:
  defender: "Defence"
  attacker: "Attack"
  nobody: "A former player"
  melee: "Melee"
  ranged: "Ranged"
  mage: "Mage"
  tank: "Tank"
  ram: "Ram"
  champion: "Champion"
  archers: "Archers"
  cannon: "Cannon"
  mages: "Mages"
  artillery: "Artillery"
  soldiers: "Soldiers"
  bowmen: "Bowmen"
  sorcerers: "Sorcerers"
  hero: "Hero"
  heal: "Healing"
  bolt: "Blast"
  shield: "Shield"
trait:
  melee: "piranhas, model Orc. Weak, cheap and many."
  ranged: "archerfish, model Goblin. Shoot towers and troops, from afar only."
  mage: "octopus, model Shaman. Heals those near it, and cannot attack."
  tank: "puffer, model Troll. Its armour stops a third of a hit."
  ram: "squid, model Ogre. Frail, but smashes towers beside the road."
  champion: "shark, model Warlord. Rare, and cuts through troops."
  archers: "A tower that shoots fast and light. Its second upgrade is the cannon."
  cannon: "Slower and harder, and pierces armour."
  mages: "A tower that shoots slowly and pierces armour. It can move each turn."
  artillery: "A tower that shoots very slowly, reaches far, and hits three cells of road at once."
  soldiers: "Crabs that hold the road while your towers fire."
  bowmen: "Shrimps that shoot from afar, but fall quickly."
  sorcerers: "Hermits whose fire hits three cells of road."
  hero: "Holds the road, pierces armour, and is back for each of his waves."
  heal: "fish that pass a post regain {percent}% of their health."
  bolt: "destroys a tower."
  shield: "one fish cannot be hurt or held up."
bot: {easy: "Easy bot", normal: "Normal bot", hard: "Hard bot"}
level: {easy: "Easy", normal: "Normal", hard: "Hard"}
tempo: {turbo: "Turbo", common: "Common", post: "By post"}
pace:
  turbo: "⏱️ Turbo: {turn} a turn"
  common: "⏱️ Common: {turn} a turn"
  post: "📮 By post: {turn} a turn, with a notice"
rank: {fry: "Fry", diver: "Diver", bosun: "Bosun", skipper: "Skipper", captain: "Captain", admiral: "Admiral", kraken: "Kraken"}
look: {neon: "Neon", lagoon: "Lagoon", magma: "Magma", sonar: "Sonar"}
map: {reef: "Reef", strait: "Strait", atoll: "Atoll", whirlpool: "Whirlpool", trench: "Trench", harbour: "Harbour", custom: "Custom map"}
lie:
  reef: "Three bends: a tower between them fires on two lanes."
  strait: "A short run, where every hit counts."
  atoll: "Two roads around an island. Cover both."
  whirlpool: "A long spiral with few pads, so upgrades decide."
  trench: "A short road and a long one, which share few pads."
  harbour: "Open water first, then a last stand among many pads."
  custom: "A custom map is unrated and pays as a friendly match."
button:
  quick: "▶️ Quick match"
  modes: "🐟 All modes"
  lobby: "🐟 Modes"
  bot: "🤖 A bot"
  friend: "🤝 A friend"
  random: "📈 Rated"
  local: "📱 One device"
  endless: "♾️ Endless"
  cup: "🏆 Cup"
  searching: "🔎 Searching"
  halt: "✖️ Stop looking"
  resume: "⏯️ Continue"
  list: "⏯️ My matches: {count}"
  editor: "✏️ Map editor"
  shop: "🔶 Shop"
  code: "🔑 Enter a code"
  map: "🗺️ Pick a map"
  own: "My map {number}"
  run: "♾️ Start a run"
  buy: "{ware} · {price}🔶"
  donate: "💝 Donate"
  open: "▶️ Open the match"
  accept: "⚔️ Accept"
  ready: "✅ Ready"
  cancel: "✖️ Call it off"
  mine: "▶️ My turn"
  challenge: "🤝 New challenge"
  take: "▶️ I play {side}"
  replay: "🎬 Replay"
  undo: "↩️ Undo"
  auto: "🦾 Place them for me"
  end: "✅ End turn"
  towers: "🆙 Upgrade towers"
  orders: "✨ Hero, spells"
  slow: "🐌 Slow current"
  repair: "🔧 Repair"
  steer: "🔀 Other road"
  shot: "🎯 Free spell shot"
  launch: "🌊 Launch"
  again: "🌊 Resend wave"
  double: "🎥 Watch the turret: +{doubloons}🔶"
  turret: "🎥 Watch the turret"
  rematch: "🔁 Rematch, sides swapped"
  offered: "🔁 Accept the rematch"
  replayed: "🔁 Once more"
  pad: "⭕ Pad on or off"
  scatter: "🦾 Add pads"
  test: "🤖 Test it"
  save: "💾 Save and share"
  atlas: "🗂️ My maps"
  clear: "🧹 Clear"
  load: "✏️ Edit a copy"
  delete: "🗑️ Delete"
  erase: "🗑️ Yes, erase it"
  first: "▶️ Play the bot"
  hero: "🦸 Free hero, spells"
  seamine: "💣 Mine"
  spells: "✨ Cast a spell"
  cast: {heal: "💚 Cast Healing", bolt: "💥 Cast Blast", shield: "💠 Cast Shield"}
  sprint: "💨 Faster, frailer"
  walk: "🐟 Cancel the sprint"
  post: "Post {post}"
  more: "⚙️ Menu"
  animate: "Animate each wave"
  last: "📜 Last result"
  week: "🏆 This week"
start: {bot: "▶️ Start", friend: "📣 Challenge", random: "🔎 Find an opponent", local: "▶️ Start", endless: "▶️ Start"}
lobby:
  title: "🐟 *Tower Defence JRM*"
  welcome: |
    Android fish are swimming for your base.
    Build towers and hold out; then swap sides and lead the fish.
  career: "🔰 Rank: {rank} · 🔶 {doubloons} {doubloons|doubloon|doubloons}"
  next: "{gauge} {missing} more experience to {rank}"
  score: "📈 Rating {rating} · {played} played · {won} won"
  endless: "♾️ In Endless you play both sides, and keep them in balance."
  quick: "▶️ Quick match: {side} · {bot} · {terms}"
list:
  title: "⏯️ *Your matches: {count} of {max}*\n▶️ marks those that wait for you."
  row: "{number}. {mark} {name} · {map}, wave {wave}"
setup:
  bot: "🤖 *Against a bot*\nPick your side, the bot's level and the number of waves 🌊. There is no clock."
  friend: "🤝 *Challenge a friend*\nPick your side, the pace and the number of waves 🌊. A group sees the challenge; in private you get a code to send."
  random: "📈 *A rated match*\nYou meet whoever is nearest to your rating of {rating}: {waves} waves, with map and sides by lot. The same opponent is rated {meetings} times a week."
  local: "📱 *Two on one device*\nTake turns, and pass it over. Neither sees the other's cards."
  endless: "♾️ *Endless*\nYou play both sides, and neither may lose: the base must stand, and every wave must reach the road's last third."
  terms: "🗺️ *{terms}* · the base has {base} health"
  maps: "🗺️ *Pick a map*\nLocked ones open with rank, or in the shop."
search:
  title: "🔎 *Looking for an opponent*\n📈 Your rating: {rating}\n{pace}"
  near: "First among those near your rating; after {wait}, among everybody."
  wide: "Nobody yet. Play a bot instead, or wait: the search goes on for {left}, and you will get a notice." # only in what earlier releases stored
challenge:
  dare: "🐟 Challenge {name} to Tower Defence"
  pace: "{pace}: they have {ready} to accept, and a turn lasts {turn}."
  button: {dare: "🐟 Challenge to a duel", common: "⚔️ Play now", post: "📮 Play by post", terms: "⚙️ Other terms"}
  open: "📣 *{name} throws down a challenge!*\nThe free side: {side}"
  gathering: "🤝 *The match is about to begin*"
  unready: "The clock starts when {name} is ready."
  code: "Send your friend the code {code}. They enter it under {/defence}, A friend, on any platform."
  link: "Or this link, for Telegram: {link}"
  posted: "📣 *Your challenge is posted in this chat.*\nA friend elsewhere can use the code {code}. You make your moves in private."
  clock: "⏳ It expires {left}."
notice:
  challenged: "🐟 Tower Defence: {name} challenges you to a duel. Open the match within {left}."
  hurry: "⏳ Tower Defence: {left} left for your turn against {name}."
  found: "🐟 Tower Defence: {name} is ready to play you. Open the match within {left}."
  rematch: "🐟 Tower Defence: {name} asks for a rematch."
  turn: "🐟 Tower Defence: your turn against {name}, wave {wave}. You have {left}."
  missed: "🐟 Tower Defence: your time against {name} ran out, so the bot finished your turn. That is {missed} of the {max} in a row that forfeit."
  won: "🐟 Tower Defence: you have won against {name}!"
  lost: "🐟 Tower Defence: you have lost to {name}."
  "off": "🐟 Tower Defence: your match did not come about. Nothing is lost."
  nobody: "🐟 Tower Defence: no opponent turned up. Try a bot or a friend."
match:
  heading: "🌊 *Wave {wave} of {waves}* · {map}"
  final: "🌊 *The final wave!* · {map}"
  endless: "♾️ *Wave {wave}* · {map}"
  players: "🛡️ {defender} · ⚔️ {attacker}"
  clock: "⏳ Ends {left}"
  waiting: {defender: "🛡️ {name} is building the defence…", attacker: "⚔️ {name} is lining up the wave…"}
  pass: "📱 Pass the device to {side}."
  base: "🏯 {gauge} {base}/{full}" # only in what earlier releases stored
piece:
  tower: "{pad} {tower} ❤️{health}/{full}, range {range}"
  troop: "{post} {troop}, for {waves} {waves|wave|waves}"
story:
  fury: "The fish are furious: +{percent}% health." # only in what earlier releases stored
  wrecks: "Towers wrecked: {list}."
  through: "🚨 Got through: {units}. The base lost {breach} health."
  stopped: "Stopped {cells} {cells|cell|cells} short of the base."
  paid: "You earned {gold} gold."
  prizes: "You won {prizes} more {prizes|card|cards}, and as much budget."
  held: "📜 The last wave sank {cells} {cells|cell|cells} short of the base."
  breached: "📜 In the last wave {through} fish got through, and the base lost {breach} health."
  wave: "📜 *Wave {wave}:* {killed} of {sent} sunk." # only in what earlier releases stored
  kills: "☠️ {list}" # only in what earlier releases stored
  casts: "✨ Cast: {list}" # only in what earlier releases stored
replay:
  title: "🎬 *Wave {wave}, replayed*"
  row: "{striker} dealt {dealt} damage"
  turret: "🎥 *Through the sight of {tower} on {pad}*\nThe best tower of the last wave dealt {dealt} damage."
  turn: "▶️ *It is your turn:* go back to make it."
  sank: "{row} and sank {kills}"
  tower: "Tower {pad}"
  mine: "The mine"
  sprint: "a sprint"
  extras: "It had: {list}."
defend:
  placed: "🛡️ *The towers stand.* End your turn to let the wave in."
  turn: "🛡️ *Your turn to defend.* Spend gold on towers and troops."
  pad: "Pick a lettered pad. Its number is how many cells of road the tower would reach, and 👍 marks a good one."
  post: "Pick a numbered post on the road. It is held for {waves} {waves|wave|waves}."
  full: "Every pad is taken. Upgrade a tower instead."
  upgrades: "🆙 *Upgrade a tower* · you have {gold}💰\nTap its letter. An upgrade also mends it."
  upgrade: "{pad} becomes {tower}: damage {to} in place of {from}"
  rebuild: "{pad} is a wreck: rebuild {tower}"
  topped: "Every tower is at its top level."
  orders: |
    ✨ *The hero and spells* · you have {gold}💰
    *A slow current* halves the next wave's speed around a post.
    *A mine* explodes under the first fish to reach a post.
    *Repair* mends all standing towers, and {repair} of the base's health.
    *A hero* holds the road for {waves} {waves|wave|waves}.
  slow: "🐌 *Slow current* · {price}💰\nPick a post. Around it the next wave swims at half speed, so choose one under heavy fire."
  shift: "🔀 *Move the tower on {pad}*, which now reaches {cover} {cover|cell|cells} of road."
  threat: "👁️ The next wave: budget {budget}🫧, health {might}%" # only in what earlier releases stored
  purse: "💰 *{gold}* · 🃏 {cards}" # only in what earlier releases stored
  place: "🛡️ *Place your towers:* tap one, then a lettered pad. Fish will swim from the gate, and your base must last {waves} {waves|wave|waves}."
  first: "🛡️ *Place your towers:* tap one, then a lettered pad."
  tags: "Each tower shows its damage now and after the upgrade."
  mobile: "🔀 moves a mage tower to another pad, for free."
  mine: "💣 *Mine* · {price}💰\nPick a post. In the next wave, the first fish to reach it and all within a cell take {damage} damage. The attacker can see the mine."
  wrecks: "🏗️ rebuilds a wrecked tower."
  arms: "Its weapon: {weapon}."
done:
  tower: "✔️ {tower} on pad {pad}."
  troop: "✔️ {troop} at post {post}."
  slow: "✔️ A slow current around post {post}."
  repair: "✔️ Repaired."
  mine: "✔️ A mine at post {post}."
attack:
  opening: "⚔️ *You attack. All your squads swim in the first wave.* Tap them to change their order, or just launch."
  turn: "⚔️ *Your turn to attack.* Tap squads to line them up. Each shows its cost."
  wave: "In order: {squads}."
  hand: "🃏 {cards}" # only in what earlier releases stored
  shielded: "{unit} with a shield"
  way: {up: "The wave takes the road that turns up.", right: "The wave takes the road that turns right.", down: "The wave takes the road that turns down.", left: "The wave takes the road that turns left."}
shot:
  title: "🎯 *A free shot for a spell*\nPick the spell to aim at. The current carries the shot aside, so each button shows your chance. A hit shrinks its zone, and a miss grows them all."
  hit: "🎯 Your shot hit, and won the spell {spell}!"
  miss: "🎯 Your shot missed, so the zones grow for the next one."
  aim: "{spell}: {chance}%"
  wide: "💦 Miss on purpose"
  drifts: "The shot drifts by one of these, in cells: {drifts}"
  held: "✨ *Your spells*\nPick one for this wave, or keep them for later."
cast:
  heal: "Pick a numbered post on the road where the wave will be wounded."
  bolt: "Pick the tower by its letter. It falls as the wave begins."
  shield: "Pick one of the squads that you have lined up. Its first fish gets the shield."
hint:
  endless: "👉 You play both sides, and neither may win: each wave must cross the chequered line 🔳, and the base must stand."
  surge: "👉 Take your shot for a spell: a miss, or no shot, makes the fish {percent}% tougher."
  tower: "👉 Hint: build {card} where they reach the most road."
  troop: "👉 Hint: post {card} on the road, under your towers' fire."
  upgrade: "👉 Hint: upgrade the tower on {pad}."
  rebuild: "👉 Hint: rebuild the wreck on {pad}, under Upgrade towers."
  spell: "👉 Hint: spend the rest on a spell."
  steer: "👉 Hint: the other road is under less fire."
  aim: "👉 Hint: first try to win a spell. The shot is free."
  send: "👉 Hint: send {card} next. Towers shoot whoever is in front."
  cast: "👉 Hint: cast {spell}."
  end: {defender: "👉 Hint: end your turn. Unspent gold keeps.", attacker: "👉 Hint: launch. You win by razing the base within {waves} {waves|wave|waves}."}
quit:
  cup: "🏳️ *Give up?* Your opponent wins this match of the cup."
  match: "🏳️ *Give up?* The other side wins. To take a break instead, go back: the match waits for you."
  rated: "🏳️ *Give up?* The other side wins, and you lose rating."
  endless: "🏳️ *End the run?* The waves so far count."
  friend: "🏳️ *Give up?* Your friend wins."
result:
  won: "🏆 *You win!*"
  lost: "💀 *You lose.*"
  winner: "🏆 *The winner: {name}!*"
  endless: "♾️ *The balance held for {waves} {waves|wave|waves}.*"
end:
  razed: "The base fell in wave {wave}."
  held: "The base stood to the end, with {base} health left."
  fizzled: "The attack died before the 🔳 line, where the road's last third begins."
  resigned: "{name} gave up."
  forfeited: "{name} missed {max} turns in a row."
  stopped: "✖️ The cup has stopped this match. Its bracket has the result."
  lapsed: "✖️ The challenge has expired."
  withdrawn: "✖️ The match was called off."
prize:
  pay: "🎁 You get {doubloons} {doubloons|doubloon|doubloons} 🔶 and {experience} experience."
  none: "A match pays from {waves} waves on."
  doubled: "🎥 Doubled, since you watched the turret."
  friendly: "A friendly match is unrated, and pays a quarter."
  gained: "📈 Rating {rating} (+{change})"
  dropped: "📉 Rating {rating} (−{change})"
  points: "🏆 +{points} in the weekly table"
  record: "🔝 Your best on this map!"
  rank: "🔰 Your new title: *{rank}*!"
  ware: "🔓 Now open: {ware}"
  uncontested: "Your opponent played fewer than {waves} waves, so this win brings no rating or points."
  supplies: "🧂 Your best today brings {salt} salt and {water} water for Portal squads."
records:
  title: "♾️ *Endless: {map}*"
  row: "{rank} {name} · *{waves}* {waves|wave|waves}" # only in what earlier releases stored
  waves: "*{waves}* {waves|wave|waves}"
shop:
  title: "🔶 *Shop*\nEach of these opens at a rank, or now for doubloons. None makes a side stronger."
  map: "Map"
  offer: "{ware} (at {rank})"
  donate: "💝 A donation helps, and buys nothing."
  maps: "🗺️ Maps: {list}"
  looks: "🎨 Colours of the sea: {list}"
  wear: "✅ marks the colours that you use."
tool: {gate: "Gate", road: "Road", fork: "Fork", pads: "Pads"}
editor:
  title: "✏️ *Map editor* · road of {road} {road|cell|cells} · {pads} tower {pads|pad|pads}"
  gate: "Move the gate with the arrows, then tap Road."
  road: "The arrows draw the road, and the base stands at its end. Step back to erase. Then tap Pads."
  fork: "If you like, draw a second road from the gate to the base. Step back to erase."
  pads: "Move with the arrows and put pads beside the road, or have them added."
  sound: "✅ The map can be played."
  clear: "🧹 *Erase the drawing?* Your saved maps stay."
atlas:
  empty: "🗂️ *You have no maps yet.* Draw one, or enter a friend's code."
  title: "🗂️ *My map {number}*\nTo share it, send this code. It is entered under 🔑, on any platform:\n{code}"
  delete: "🗑️ *Delete map {number}?* Its code will still bring it back."
flaw:
  short: "A road needs at least {short} cells from gate to base."
  long: "A road has at most {long} cells."
  broken: "This map has no unbroken way from gate to base."
  fork: "The second road must lead from the gate to the base, and differ from the first."
  few: "A map needs at least {few} pads within range of the road."
  many: "A map has at most {many} pads."
  paved: "A pad must lie on the board, and off the road."
  blocked: "No way there: it is the board's edge, or the road itself."
  oversized: "That is too long for a map's code, which has at most {code} characters."
  unreadable: "That is not a map's code: those start with {prefix}."
  mistyped: "This map's code is cut short or mistyped. Copy all of it again."
foul:
  turn: "It is not your turn. The screen will change when it is."
  card: "You do not hold that card. New ones come after each wave."
  gold: "You are {missing} gold short. Kills and each new wave bring more."
  budget: "That is {missing} over the budget. Undo a squad, or launch."
  spell: "You do not hold that spell. Win it with a shot."
  tower: "No tower stands there."
  taken: "That place is taken. Pick a free one."
  topped: "That tower is at its top level."
  rooted: "Only mage towers can move."
  spent: "You have done that already this turn."
  whole: "Nothing needs repair. A wreck is rebuilt under Upgrade."
  unplaced: "Place your towers first: {missing} to go."
  underspent: "Line up squads for {missing} more: a wave takes at least {percent}% of the budget."
  early: "The first wave has no upgrades or spells."
refuse:
  challenges: "In a day you can send {each} challenges to one person, and {all} in all."
  gone: "That match or challenge is over. Start a new one under Modes."
  spectator: "This is other people's match. Start your own with {/defence}."
  idle: "The match is past that, or has not got there yet."
  late: "That turn is over."
  taken: "Somebody has accepted this challenge already."
  self: "This is your own challenge. To play both sides, pick One device."
  left: "Your opponent has left the game."
  code: "No challenge has this code. It may have expired: ask for a new one."
  busy: "You have {max} matches under way. Finish one or give it up first."
  doubled: "The turret doubles a reward once, and not in a friendly match."
  locked: "{ware} opens at the rank of {rank}, or in the shop for {price} doubloons."
  doubloons: "You are {missing} {missing|doubloon|doubloons} short. Matches pay them, and the turret's replay doubles the pay."
  atlas: "You keep {max} maps already. Delete one first."
greyed:
  gold: "🔒 Not enough gold for the greyed ones."
  budget: "🔒 The greyed squads are over the budget."
  doubloons: "Too few doubloons? Matches pay them."
  taken: "🔒 A greyed post is held already."
  whole: "🔒 Nothing needs repair."
  owed: "🔒 Spend {missing} more of the budget to launch."
unrated: "🤝 Unrated: you two have had this week's {meetings} rated meetings."
searching: "Nobody yet. Play a bot instead, or wait for a notice. The search ends {in}."
alt: "The board. Roads: {roads}, pads: {pads}."
shared:
  title: "🗺️ A shared map"
  keep: "💾 Keep it and play"
cup:
  margin: "the base's health left, or how soon the base fell"
counted: "The week's points for rated matches and wins over bots"
first:
  person: "🐟 {name} is the first here to win a Tower Defence match against a person!"
  bot: "🐟 {name} is the first here to beat the {bot} in Tower Defence!"
told:
  won:
    defender: "🏯 {name} held the base against {foe} in Tower Defence, with ❤️{base} left · {map}"
    attacker: "🐟 {name} led the fish to a win over {foe} in Tower Defence, in wave {wave} of {waves} · {map}"
  lost:
    defender: "🏯 {name} held out against {foe} until wave {wave} of {waves} in Tower Defence · {map}"
    attacker: "🐟 {name} attacked {foe} in Tower Defence, and the base stood with ❤️{base} · {map}"
  local:
    defender: "🏯 Tower Defence on {name}'s device: the base stood, with ❤️{base} left · {map}"
    attacker: "🐟 Tower Defence on {name}'s device: the fish won in wave {wave} of {waves} · {map}"
  endless: "♾️ {name} kept fish and towers in balance for *{held}* {held|wave|waves} in Tower Defence · {map}"
skins: "Tower skins"
skin: {kelp: "Kelp", coral: "Coral", pirate: "Pirate", amethyst: "Amethyst", royal: "Royal", ember: "Ember", glacier: "Glacier"}
rival: {easy: "Sprat", normal: "Old Pike", hard: "Leviathan"}
field:
  base: "❤️ Base"
  gold: "💰 Gold"
  hand: "🃏 Cards"
  might: "🐟 This wave's health"
  left: "🫧 Budget left"
  theirs: "🫧 The wave's budget"
more:
  animation: "Each wave plays as an animation. Switch that off on a slow connection."
  leave: "You can leave this screen: {/defence} brings you back to the match."
plan:
  sprint: "A sprint: half again as fast, with {percent}% less health."
  bolt: "Blast will destroy tower {pad}."
  heal: "Healing waits at post {post}."
caption:
  gate: "Gate"
  base: "Base"
  last: "Previous wave"
  next: "Your wave"
  hand: "Cards"
  might: "Fish health"
  drifts: "The current: one of these drifts"
mission:
  waves: {about: "Meet {n} {n|wave|waves} of fish in Tower Defence: place your towers, end the turn and watch.", label: "🐟 Defend the reef"}
  win: {about: "Beat a bot in Tower Defence. Against the easy one, a hint shows you each move.", label: "🤖 Play a bot"}
  attack: {about: "Lead the fish in Tower Defence: pick Attack, and play a match with the toughest squads in front.", label: "⚔️ Lead the fish"}
  normal: {about: "Beat the normal bot in Tower Defence: pick Normal, and spend your gold or budget every turn.", label: "🤖 Pick a bot"}
  endless: {about: "Hold {n} {n|wave|waves} of Tower Defence's endless mode: build just enough that the fish almost get through.", label: "♾️ Start a run"}
  map: {about: "Make your own Tower Defence map: draw a road with the arrows, add pads and save it.", label: "✏️ Map editor"}
