you: "{sign} This is your scout · steps left: {steps}"
started: "🌀 {who} leads the guild's squad out: {size} portal, level {level}. Come and scout!"
terms: "The haul is shared mostly by clones: {clones} of {of} are yours."
invite: "Scouts walk the map and win pearls. Free places: {free}."
fight: "⚔️ The squad is fighting {band}."
vault:
  shut: "🔐 The vault holds the {trophy}. Plates 🔘 still to step on: {n}."
  open: "🔐 *The vault is open!* Step on to it for pearls and the {trophy}."
given:
  shout: "🗣️ {who} has shouted a warning"
  flank: "🪃 {who} has flanked them"
  raise: "🕊️ {who} has raised a clone"
log:
  joined: "🔭 {who} joins as a scout."
  seen: "👁️ {band} saw {who}, who is out until the squad's next win."
  disarmed: "✂️ {who} disarms a trap."
  offered: "🪝 {who} readies a lure: the helm can use it to stop {band} for an ambush."
  lured: "🪝 {band} fall for the lure of {who}!"
  plate: "🔘 {who} presses one of the vault's plates."
  carried: "⛏️ {who} carries a deposit home: +{n} ⚫"
  opened: "🔘 {who} presses the second plate!"
  won: "🏺 {who} takes the {trophy} from the vault!"
  taken: "🏺 The squad takes the {trophy} from the vault!"
  readied: "🗣️ {who} will warn the squad in its next fight."
  shouted: "🗣️ {who} warns the squad, so the enemy's blows do less."
  flanked: "🪃 {who} strikes from the flank!"
  raised: "🕊️ {who} raises a fallen clone, for an elixir."
  stole: "👛 {who} steals {n} {n|pearl|pearls} for the party."
  renewed: "The squad has won a fight, so each scout gets {n} more steps."
advice:
  roam: "👉 Look for more enemies to rob, and for traps and pearls."
  flank: "👉 You are beside the enemy: a flank attack adds {flank}% to this round's damage."
  exposed: "⚠️ An enemy may look at your cell once the squad moves."
  disarm: "👉 A trap is beside you. Disarm it for the squad."
  carry: "👉 You would get {carry}% more pearls out of this deposit than the squad."
  lure: "👉 A lure lets the helm stop the patrol near you for {beats} moves, for an ambush."
  spent: "You are out of steps. The squad's next win brings {more} more."
  plates: "👉 Walk your scout on to the round violet plates 🔘 to open the vault: {n} left."
  purses: "👉 Creep up beside an enemy, keeping off the red cells, and steal its purse."
  steal: "👉 The enemy beside you has a purse with {pearls} for the party."
help: |
  🔭 *Scouts*
  {places} members at once walk the helm's map. Each starts a level with {steps} steps and gets {more} for each band beaten, up to {daily} a day. After {idle} idle, another can take the place.
  Scouts see hidden traps and spring nothing. One on a red cell is out until the squad's next win.
  🔐 Step on both plates 🔘 to open the vault, and then on the vault for its trophy and pearls.
  👛 Beside a band, steal its purse. Purses and vaults pay only those who take part.
  ✂️ Disarm a trap, ⛏️ carry a deposit home for {carry}% more, or 🪝 ready a lure within {range} cells of a patrol.
  A fight takes two supports, from different members: 🗣️ a warning (blows −{shout}%), 🪃 a flank attack from beside the band (+{flank}% damage), or 🕊️ raising a clone for an elixir.
button:
  come: "🔭 To the raid"
  scout: "🔭 Join as a scout"
  rest: "💤 Stop scouting"
  disarm: "✂️ Disarm trap"
  lure: "🪝 Ready a lure"
  carry: "⛏️ Carry pearls"
  vault: "🔐 To the vault"
  shout: "🗣️ Warn the squad"
  flank: "🪃 Flank attack"
  raise: "🕊️ Raise a clone"
  steal: "👛 Steal purse"
  nodeed: "Nothing in reach"
  nolure: "🪝 No lure yet"
  uselure: "🪝 Use the lure"
report:
  trophies: "🏺 Trophies: *{n}* · {last}"
  did:
    moves: "{n} {n|move|moves}"
    steps: "{n} {n|step|steps}"
    deeds: "{n} {n|deed|deeds}"
    supports: "{n} {n|support|supports}"
  more: "And {n} more."
  split: "⚫ {repaid} repay the fare, {clones} go by clones on the roster, and {crew} to the party."
share:
  own: "Your share: *{n}* ⚫ ({why})."
  clones: "{n} for your clones"
  crew: "{n} for taking part"
  none: "All the pearls went to repay the fare, so there are no shares."
alt:
  map: "The level's map. Your scout is in column {column}, row {row}."
  report: "The guild's party, with what each did"
title: "{guild}: a raid on level {level}"
scouts: "Scouts: {names}"
seen: "❗ On this step an enemy sees you, and you are out until the squad's next win."
idle: "The helm is anybody's after {idle} without a move."
