title: "🚀 Outvaders"
pitch: "Lead a wing of starships across a hostile sector to the gate."
about: "Super Space Outvaders ZX: fly your wing to the gate"
status: "▶️ Your wing is waiting: {at} of {of} jumps made."
ship: "❤️{health}/{max} ⚔️{attack}"
guarding: "(on guard)"
priced: "{label} · {price}¢"
kind: {interceptor: "Interceptor", bomber: "Bomber", destroyer: "Destroyer", support: "Support", fighter: "Fighter", dreadnought: "Dreadnought", carrier: "Carrier", hunter: "Hunter"}
passive:
  interceptor: "Fires a shot of its power as it retreats. Strong against Bombers."
  bomber: "Its torpedoes deal 1 each turn. Strong against Destroyers."
  destroyer: "Its power is armour, taken off all damage. Strong against Interceptors."
  support: "Repairs every ally by 1 each turn."
special:
  interceptor: "Its special pulls any enemy to the front."
  bomber: "Its special hits any enemy for {power}, less armour."
  destroyer: "Its special puts it second, to take the next attack."
  support: "Its special repairs any ally by {power}."
trick:
  dreadnought: "a volley of {damage} at each of your ships"
  carrier: "a new fighter that attacks at once"
  hunter: "your weakest ship is dragged out and hit"
item:
  atk: "+{attack} attack"
  hp: "+{health} health"
  sp: "+1 power: a stronger special shot, armour or repair"
  msl: "+1 torpedo damage each turn"
  sup: "repairs every ally by 1 each turn"
  arm: "takes 1 less damage"
  reb: "brings the ship back once, if it is shot down"
  heal: "a full repair of the wing"
  upg: "makes a ship stronger and tougher"
  new: "adds a ship to the wing"
button:
  launch: "🚀 Launch"
  again: "🚀 Fly again"
  resume: "▶️ Back to the flight"
  sector: "🚀 Sector {sector}"
  weekly: "🏆 Weekly sector · ranked"
  practice: "🏆 Weekly sector · practice"
  squadron: "🛸 Wing: {name}"
  own: "🚀 My own flight"
  hangar: "🛸 Title screen"
  wing: "🛸 My wing"
  engage: "⚔️ Engage!"
  attack: "⚔️ Attack for {damage}"
  finish: "💥 Finish it with {damage}"
  retreat: "↩️ Retreat to rear: {next} leads"
  guard: "🛡️ Guard the next ship"
  undock: "🚀 Fly on"
  scrap: "♻️ Sell it for {refund}¢"
  replace: "Replace the {old}"
refuse:
  credits: "You are {missing} {missing|credit|credits} short. Won battles pay credits."
  whole: "No ship is damaged, so keep your credits."
  full: "A wing holds {max} {max|ship|ships} at most. An upgrade makes one of them stronger."
hangar:
  intro: |
    🚀 *Super Space Outvaders ZX*
    The mission is done, and the whole sector is after you.
    Make {jumps} {jumps|jump|jumps} to the gate and get your wing home.
  best: "🔝 Your best: {best}"
  sectors: "Each harder sector gives enemies +{hull} health and you +{percent}% score."
chart:
  title: "🗺️ *{sector}* · jump {jump} of {of}"
  sector: "Sector {sector}"
  ranked: "Weekly sector, ranked"
  practice: "Weekly sector, practice"
  pick: "Choose where to jump. More skulls mean a harder fight and richer loot."
  next: "Choose where to jump next."
beacon:
  trick: "Every {period} {period|turn|turns}: {trick}."
  event: "Unknown signal"
  gate: "The gate and its {boss}"
  skulls1: "Fight a weak wing"
  skulls2: "Fight a strong wing"
  skulls3: "Fight an elite wing"
briefing:
  title: "{skulls} *An enemy wing!*"
  boss: "👾 *The {boss} guards the gate!*\nEvery {period} {period|turn|turns}: {trick}."
  order: "Only the first ship fights. ⬆️ moves another one to the front."
  beats: "Interceptors beat Bombers, Bombers beat Destroyers, and Destroyers beat Interceptors."
battle:
  foes: "👾 *The enemy*"
  auto: "Auto played {turns} {turns|turn|turns}"
  soon: "⏳ {boss}, in {turns} {turns|turn|turns}: {trick}."
  now: "🚨 *{boss}, right after your move:* {trick}."
  crowded: "⏳ {boss}: no launch while its wing is full."
  guarded: "Their {ship} is on guard, and takes your attack."
  guarding: "Your {ship} is on guard, and takes their next attack."
  hint: "👉 You make one move a turn, and then they do. 🦾 Auto fights for you until a ship is in danger."
  danger: "⚠️ You could lose a ship this turn, so Auto is off."
  turn: "⚔️ *Turn {turn}*"
  multiplied: "all attacks ×{multiplier}"
beat:
  scorched: "🌠 {actor} loses {n}."
  patched: "🌠 {actor} regains {n}."
  swept: "🌠 {actor} is swept back."
  blocked: "The armour of {target} stops a shot."
  attack: "{actor} hits {target} for {n}."
  retreat: "{actor} retreats."
  parting: "Its parting shot deals {n}."
  swap: "{actor} pulls {target} to the front."
  snipe: "{actor} shoots {target} for {n}."
  guard: "{actor} stands guard."
  mend: "{actor} repairs {target} by {n}."
  torpedoes: "Torpedoes hit {target} for {n}."
  repairs: "Repairs give {n}."
  mended: "Their wing is repaired a little."
  volley: "*{actor} fires a volley of {n} at all.*"
  launch: "*{actor} launches a fighter.*"
  drag: "*{actor} drags {target} to the front.*"
  destroyed: "💥 *{actor} is shot down!*"
  revived: "*{actor} is shot down, and revives!*"
news:
  won: "🎉 *Victory!* You get {credits}¢ and {scrap} scrap, and each ship is repaired by {repair}."
  loot: "The scrap yields loot: {loot}."
  chosen: "📡 You chose: *{option}*."
  effect: "▸ The outcome: {effect}"
  scrapped: "♻️ Sold for {refund}¢."
  healed: "💚 The wing is fully repaired."
  joined: "✅ A new {ship} joins the wing."
  fitted: "✅ {ship} gets: {item}."
  dice: "🎲 The dice roll {dice}."
  upgraded: "✅ {ship} is upgraded."
option:
  line: "▸ *{option}*: {terms}"
  risk: "a {chance}% chance of {good}; otherwise {bad}"
  locked: "🔒 {option}: your wing has no {ship}"
effect:
  credits: "+{n}¢"
  scrap: "+{n} scrap"
  item: "{item}"
  recruit: "a new {ship} (credits, if the wing is full)"
  repair: "+{n} health for each ship"
  damage: "{n} damage to each ship"
  ambush: "a battle {skulls}"
  nothing: "nothing"
station:
  shipyard: "🛰️ *Which ship joins the wing?*"
  price: "💳 It costs {price}¢, and you have {credits}¢."
  dear: "Too dear: {items}."
  needless: "No use or room now: {items}."
  services: "Repair mends all your ships, and an upgrade makes one stronger."
  ware: "{ware} {price}¢"
gift:
  choose: "🎁 *An elite wing's bonus: choose one mod.*"
  who: "Which ship gets it?"
  useless: "Every ship has this already."
  swap: "both slots are taken. Which mod goes? It is lost for good."
  full: "A ship with 🔁 has no free slot, so one of its mods must go."
wing:
  title: "🛸 *Your wing*"
  passives: "Each turn your torpedoes deal {torpedoes}, and each ship is repaired by {repairs}."
quit:
  race: "This is your one attempt here."
  ask: "🏳️ *Give up this run?*\nIt ends here with {score} {score|point|points}, and cannot be resumed."
  ranked: "This is your one ranked attempt of the week."
end:
  squadron: "🔓 A new wing to start with: *{name}*."
  won: |
    🌌 *Through the gate!*
    You bring home {ships} {ships|ship|ships} and {credits}¢, after {turns} {turns|turn|turns} of battle.
  opened: "🔓 Sector {sector} is open."
  lost: "💫 *The flight ends at jump {at} of {of}*"
  advice: "Next time, retreat a ship before it falls: Support repairs it at the rear."
  late: "That sector's week was over, so this run is not in the table."
  score: "Score: *{score}*"
  record: "🔝 A new personal best!"
week: "One chart for everybody, with your own luck. Your first attempt counts, if it ends before the week does."
help:
  tab:
    flight: "🗺️ Flight"
    battle: "⚔️ Battle"
    ships: "🚀 Ships"
    mods: "🎁 Mods"
    score: "🧮 Score"
  stats: "⚔️{attack} ❤️{health} power {power}"
  page:
    flight: |
      🗺️ *The flight*
      Make {jumps} {jumps|jump|jumps} to the gate. A beacon holds an enemy wing 💀, a signal 📡 or a station 🛰️: a shipyard, an armoury or a dock. The whole chart is in sight, so plan ahead.
      Damage lasts between battles, and a ship shot down is gone. A win repairs each ship by {repair} and pays credits for the stations.
      Every ship shot down leaves scrap. Each {die} scrap rolls a die for loot, {dice} at most; the rest is kept. Elite wings 💀💀💀 also leave a mod of your choice.
    battle: |
      ⚔️ *Battle*
      The first ship of a wing is its leader. Each turn your leader attacks, retreats to the rear or uses its special; then theirs does. Torpedoes and repairs work from any place.
      Attacks are multiplied: by 1 at first, and by 1 more every {turns} {turns|turn|turns}. An advantage adds 1: Interceptors beat Bombers, Bombers beat Destroyers, and Destroyers beat Interceptors. Armour reduces all damage, but an attack deals at least 1.
      The enemy attacks if that would kill, retreats when hurt, and otherwise tosses a coin. Fly {crowd} of a kind, and it sends their counter.
      🦾 *Auto* attacks, retreats hurt ships, and stops before you could lose one.
    ships: "🚀 *Ships*"
    mods: "🎁 *Mods*: a ship holds {slots} different ones. Each Torpedo that you own makes the next {markup}¢ dearer."
    score: |
      🧮 *Score*
      Each beacon passed gives {beacon}. The gate adds {gate} less {turn} for each turn of battle, {ship} for each ship and {credit} for each credit.
      A win opens the next of {sectors} {sectors|sector|sectors}. Each is harder, and adds {percent}% to the score. Your first three wins also open other wings to start with.
      The *weekly sector* has one chart, wing and omen for everybody. Your first attempt goes into the table, which turns over on Sunday.
threat: "Next, their *{theirs}* can hit you for {threat}."
newweek: "A new week has begun since that button, and its first attempt is ranked. Start it here when you are ready."
field:
  credits: "💳 Credits"
  scrap: "♻️ Scrap"
greyed:
  retreat: "↩️ No retreat for a lone ship"
  special: "Special: no target"
  credits: "🔒 Too few credits. Won battles pay them."
  has: "🔒 A greyed ship has this already."
race: "One flight each through the same sector, with the same wing and your own luck. Each jump scores, and the gate most."
counted: "The score of the week's ranked flight"
first: "🌌 {name} is the first here to pass the gate of sector {sector} in Outvaders!"
shared:
  won: "🌌 {name} passed the gate of sector {sector} in Outvaders with {ships} {ships|ship|ships}: *{score}* {score|point|points}."
  lost: "💫 {name} made {at} of {of} jumps through sector {sector} in Outvaders: *{score}* {score|point|points}."
alt:
  ending: "A flight of {at} jumps out of {of}, with a score of {score}."
  battle: "Your wing of {own} on the left faces {foes} on the right."
  chart: "The sector's chart, with {at} of {of} jumps made."
  wing: "Your wing of {own}, with each ship's health and mods."
trade:
  title: "🛰️ *{name}* · you have {credits}¢ to spend"
  line: "{perk} It sells {stock}."
  shipyard:
    name: "Shipyard"
    perk: "Ships and upgrades are cheaper here."
  armoury:
    name: "Armoury"
    perk: "Mods are cheaper here."
  dock:
    name: "Repair dock"
    perk: "Your wing is repaired here for free."
squadron:
  title: "🛸 *The wing to start with*\nThe weekly sector and races are always flown with the Patrol."
  locked: "🔒 Pass the gate {wins} more {wins|time|times}."
  patrol: {name: "Patrol", about: "One of each, with an answer to everything."}
  wolfpack: {name: "Wolfpack", about: "Three torpedoes a turn from behind armour, and nobody to repair it."}
  aces:
    name: "Aces"
    about: "Two upgraded veterans, with a Drone and a Revive."
  caravan: {name: "Caravan", about: "A full purse: buy your wing on the way."}
liveries: "Ship liveries"
livery: {viper: "Viper", ghost: "Ghost", wasp: "Wasp", chequer: "Chequered flag", gold: "Gold leaf", spectrum: "Spectrum", aurora: "Aurora", eclipse: "Eclipse"}
rival: {cadet: "Cadet Blip", ensign: "Ensign Byte", captain: "Captain Raster", admiral: "Admiral Zed"}
omen:
  soon: "🌠 {name} in {turns} {turns|turn|turns}."
  hot: "🌠 *Your guns are hot:* another attack in a row costs your leader {n}."
  storm:
    name: "Ion storm"
    about: "every {every} {every|turn|turns} both leaders lose {n} health, but never their last."
    now: "🌠 *Ion storm as this turn ends:* both leaders lose {n}."
  riptide:
    name: "Riptide"
    about: "every {every} {every|turn|turns} both leaders are swept to the rear."
    now: "🌠 *Riptide as this turn ends:* both leaders go to the rear."
  slipstream: {name: "Slipstream", about: "a ship that retreats regains {n} health, theirs too."}
  heat: {name: "Overheating", about: "after {every} {every|attack|attacks} in a row, each further one costs your leader {n} health, but never its last."}
  static: {name: "Static", about: "torpedoes and repairs work only from the first {n} {n|place|places} of a wing."}
  shrapnel: {name: "Shrapnel", about: "a ship that is shot down takes {n} health from the other leader, but never its last."}
  next: "It next strikes in {turns} {turns|turn|turns}."
ware:
  atk: "Cannon"
  hp: "Hull"
  sp: "Boost"
  msl: "Torpedo"
  sup: "Drone"
  arm: "Armour"
  reb: "Revive"
  heal: "Repair"
  upg: "Upgrade"
  new: "New ship"
caption:
  ours: "Your wing"
  theirs: "The enemy"
  credits: "Credits"
  scrap: "Scrap for loot"
  attack: "Attack"
  health: "Health"
  power: "Power"
  upgraded: "In green - after an upgrade"
whose:
  ours: "Your {ship}"
  theirs: "Their {ship}"
choose:
  interceptor: "🔀 pulls the enemy ship with that number to the front."
  bomber: "🎯 shoots the enemy ship with that number."
  destroyer: "🛡️ puts the Destroyer second, and it takes the next attack."
  support: "💚 repairs your ship with that number."
invite:
  week: "🏆 Only the weekly sector counts in the table. Your one ranked attempt is waiting."
  busy: "Finish or give up your flight to start the weekly sector."
whom:
  ours: "your {ship}"
  theirs: "their {ship}"
reason:
  salvage: "Salvage from Outvaders"
salvage:
  boost: "Salvage from Outvaders"
  none: "A run of {points} points or more brings metals to Portal squads."
  paid: "Today's best run has brought to Portal squads: {goods}."
  iron: "{n} iron"
  chrome: "{n} chrome"
  nickel: "{n} nickel"
mission:
  battle:
    about: "Win a battle in space: jump to a skull, and attack."
    label: "🚀 Fly out"
  station:
    about: "Buy something at a station: a fifth ship is the best first buy."
    label: "🛰️ Fly to a station"
  signal:
    about: "Answer an unknown signal: each choice shows its odds first."
    label: "📡 Look for a signal"
  week:
    about: "Fly the weekly sector: your first attempt goes into the table."
    label: "🏆 Weekly sector"
  far:
    about: "Make {n} jumps in one flight: retreat a damaged ship, and it is repaired at the rear."
    label: "🚀 Fly far"
  gate:
    about: "Pass the gate: upgrade your ships, and repair them before the boss."
    label: "🌌 To the gate"
