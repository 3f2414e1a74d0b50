you: "{sign} You · steps: {steps} · deeds: {deeds}"
started: "🌀 {who} leads the guild's squad out: {size} portal, level {level}. Come and scout!"
terms: "⚫ After the fare, {percent}% go to the party and the rest by clones: {clones} of {of} are yours."
invite: "🔭 Free places for scouts: {free} of {places}"
fight: "⚔️ Fighting {band} · supports: {n}/{most}"
vault:
  shut: "🔐 {trophy} · plates 🔘 held: {n}/2"
  open: "🔐 *The vault is open!* Step in for the {trophy}."
given:
  shout: "🗣️ {who}: −{shout}% to their blows"
  flank: "🪃 {who} has flanked them"
  raise: "🕊️ {who} has raised a clone"
log:
  joined: "🔭 {who} joins as a scout."
  seen: "👁️ {band} saw {who}, who is out until the next level."
  disarmed: "✂️ {who} disarms a trap."
  offered: "🪝 {who} offers the helm a lure for {band}."
  lured: "🪝 {band} fall for the lure of {who}!"
  plate: "🔘 {who} holds a plate."
  door: "🚪 {who} holds a door shut."
  slammed: "🚪 {who} slams the door on {band}!"
  carried: "⛏️ {who} carries a deposit home: +{n} ⚫"
  marked: "📍 {who} marks a quiet spot."
  opened: "🔘 {who} holds the second plate!"
  won: "🏺 {who} takes the {trophy} from the vault!"
  taken: "🏺 The squad takes the {trophy} from the vault!"
  readied: "🗣️ {who} has a shout ready."
  shouted: "🗣️ {who} shouts a warning."
  flanked: "🪃 {who} strikes from the flank!"
  raised: "🕊️ {who} raises a fallen clone, for an elixir."
  cheered: "👏 {who} cheers the party on."
  sheltered: "📍 The squad reaches the mark: the alarm falls by {n}."
advice:
  start: "👉 Walk to a violet plate or the vault, and keep off red cells."
  roam: "👉 Look for traps and deposits, or wait beside a band to flank it."
  plate: "👉 You are on a plate: *Hold* it."
  holding: "✊ You hold on until you step off, even while you are away."
  flank: "👉 You are beside the band: *Flank* adds {flank}% to this round's damage."
  exposed: "❗ A band may look here once the squad moves."
  disarm: "👉 *Disarm* makes this trap safe for the squad."
  carry: "👉 *Carry* gets {carry}% more out of this deposit than the squad would."
  lure: "👉 *Lure* lets the helm stop {band} for {beats} moves, for an ambush."
  door: "👉 *Hold* keeps this door shut, and dazes the first band to come through."
  spent: "Your steps are used up. Deeds and supports still work from here."
  vault: "👉 Stay here: the trophy is yours once both plates are held."
  mark: "👉 *Mark* lowers the alarm by {alarm} when the squad gets here."
greyed:
  scout: "Deeds light up by a trap, patrol, plate or deposit, and supports in a fight."
  helm: "Scouts bring lures and marks."
help: |
  🔭 *Scouts*
  {places} members at once walk the helm's map, each with {steps} steps and {deeds} deeds a level, and {daily} steps a day. Scouts spring nothing, and see hidden traps. One on a red cell is out until the next level. After {idle} idle, another can take its place.
  ✂️ Disarm a trap beside you.
  🪝 Lure a patrol within {range} cells: the helm picks the moment.
  ✊ Hold the plate or door under you.
  ⛏️ Carry a deposit home: {carry}% more pearls.
  📍 Mark your cell: the alarm falls by {alarm} when the squad gets there.
  🔐 The vault is open while both plates 🔘 are held. A third scout or the squad takes its trophy.
  A fight takes two supports, from different members: 🗣️ Shout (blows −{shout}%; it can wait for the next fight), 🪃 Flank from beside the band (+{flank}% damage), 🕊️ Raise a clone for an elixir.
button:
  come: "🔭 To the raid"
  scout: "🔭 Scout"
  noraid: "🔭 No raid on"
  steering: "🧭 You steer"
  rest: "💤 Rest"
  disarm: "✂️ Disarm"
  lure: "🪝 Lure"
  hold: "✊ Hold"
  carry: "⛏️ Carry"
  mark: "📍 Mark"
  vault: "🔐 Vault"
  shout: "🗣️ Shout"
  flank: "🪃 Flank"
  raise: "🕊️ Raise"
  cheer: "👏 Cheer"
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
  clones: "{n} for {clones} of {of} {of|clone|clones}"
  crew: "{n} as one of a party of {of}"
  none: "All the pearls went to repay the fare, so there are no shares."
alt:
  map: "The level's map. Your scout is in column {column}, row {row}."
  report: "The guild's party, with what each did"
