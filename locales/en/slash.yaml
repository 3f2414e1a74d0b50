title: "🤺 Hack & Slash"
pitch: "Cut through robots with combos, overload them and kick the bombs."
about: "Hack & Slash: combos, lightning and exploding robots"
status: "▶️ Your run waits: {room}, ❤️ {health}."
week: "Everybody gets the same rooms. Try as often as you like: your best style score counts."
quit: |
  🏳️ *Give up this run?*
  It ends with {score} {score|style point|style points}. The next try has the same rooms and the same luck.
room: {plain: "Room {room} of {rooms}", boss: "The boss"}
dealt: {both: "{damage}+{shock}⚡", electric: "{shock}⚡"}
button:
  begin: "⚔️ Fight!"
  again: "⚔️ New run"
  weekly: "🏆 Run of the week"
  train: "🥋 Training {done}/{all}"
  own: "⚔️ My own run"
  leave: "🚪 Leave"
  resume: "▶️ Back to the fight"
  pause: "⏸️ Pause"
  jump: "Jump"
  turn: "Turn"
  kick: "Kick it 💣"
  bowl: "Bowl it 💣"
  stuck: "💣 is stuck"
  miss: "· miss"
  cost: "{levels}🔋"
  recovering: "⏳{beats} {move}"
  aimless: "no target"
refuse:
  charge: "That takes charge level {needed}, and you have {level}. Land blows to charge up."
  wall: "That is the wall. Step the other way, jump or attack."
  occupied: "A robot stands there. Hit it, or pass through it with 🐆 Pierce."
  air: "You are in the air, and that is a ground move. 💪 Slam brings you down."
  target: "The defensive attack needs a target: a robot at most {reach} {reach|cell|cells} ahead."
  recovering: "The defensive attack is ready in {beats} {beats|beat|beats}."
  winded: "The stingers are ready in {beats} {beats|beat|beats}."
  stuck: "The bomb has nowhere to roll from that blow. Try another move."
hall:
  intro: |
    🤺 *Hack & Slash*
    You have a sword full of lightning. They have {rooms} {rooms|room|rooms} of robots and a boss.
    One tap is one blow, and nothing moves until you do.
  best: "🔝 Your best: {best} · wins: {wins}"
  pause: "⏸️ *Paused* · {room} · 😎 {score}"
  weekly: "🏆 This is the run of the week."
fight:
  title: "⚔️ *{room}* · 😎 {score} ×{rank}"
  fighter: "❤️ {health}/{max} · 🔋 {charge}" # only in stored reports
  risk: "+{percent}% damage taken"
  left: "🤺 You are on {cell}, facing ⬅️"
  right: "🤺 You are on {cell}, facing ➡️"
  combo: "Combo {keys}"
  waiting: "🚪 At the doors: {robots}"
  threats: "Coming: {blows}"
robot:
  bars: "❤️{health} ⚡{overload}/{capacity}"
  bomb: "💣 *Bomb*"
  now: "{mark} *−{damage} on {cells} now*"
  later: "{mark} −{damage} on {cells} in {beats}"
  high: "(air too)"
  steady: "⚓ steady"
  aloft: "🎈 launched"
  dazed: "😵 dazed"
  blowing: "{mark} *blows up {cells} now* for {damage}" # only in stored reports
  ticking: "{mark} blows up {cells} in {beats} {beats|beat|beats} for {damage}" # only in stored reports
story:
  hit: "{move}: {dealt}."
  miss: "{move} misses."
  kick: "You kick the bomb!"
  stuck: "The bomb has nowhere to roll."
  step: "A step."
  jump: "A leap."
  turn: "You turn, and lose no beat."
  interrupted: "Interrupted!"
  wrecked: "Scrapped: {robots}!"
  overloaded: "*Overload!*"
  blast: "💥 A blast."
  blastkill: "💥 A robot is blown up!"
  blastkills: "💥 *{kills} robots blown up!*"
  points: "+{points}😎"
  hurt: "💔 The {robot} gets you: −{damage}."
  mauled: "💔 You take {hits} hits at once: −{damage}."
  burnt: "💔 You are caught in the blast: −{damage}."
  parried: "*Parried!*"
  dodged: "Dodged!"
  chain: "Arcs to {jumps} more."
  finisher: "*{move}* ({combo})" # only in stored reports
tip:
  first: "👉 Hit the Keg twice with 🗡️ to overload it. 4+2⚡ is plain and electric damage."
  marks: "👉 On a button, 💣 overloads a robot, ☠️ destroys one, 💔 gets you hurt."
  far: "👉 Nobody is in reach: dash 🐆, step or turn."
  kick: "👉 Kick it away! 🗡️ slides it up to a robot, 💪 bowls it into the crowd."
  blast: "👉 Get two cells away from the bomb!"
  fuse: "👉 The fuse burns. Keep off marked cells."
  threat: "👉 A blow is coming: avoid buttons with 💔."
  charge: "👉 You have charge: try 🔆 Bolt."
  air: "👉 In the air: keep hitting, or slam with 💪."
  bowl: "👉 💪 bowls the bomb into the crowd."
training:
  title: "🥋 *Training room*"
  next: "👉 *{combo}*: {use}. Tap {keys}"
  master: "🥋 *You have mastered every move.*"
cleared:
  title: "✅ *Room {room} is clear* · 😎 {score}"
  next: "🚪 {room}: {robots}"
  choose: "Take one with you:"
end:
  won: "🏆 *The {boss} is scrap. You have won!*"
  lost: "💀 *You have fallen* · {room}"
  abandoned: "🏳️ *You gave up* · {room}"
  score: "😎 Style: *{score}*"
  tally: "{beats} {beats|beat|beats} · moves {done}/{all} · blown up: {blasted}"
  record: "🔝 A new personal best!"
  late: "That run's week was over, so it is not in the table."
  try: "👉 Next time try {keys}: {use}."
move:
  cut: "Cut"
  backcut: "Backcut"
  cross: "Cross"
  uppercut: "Uppercut"
  whirl: "Whirl"
  pommel: "Pommel"
  flurry: "Flurry"
  smash: "Smash"
  crush: "Crush"
  batter: "Batter"
  geyser: "Geyser"
  jab: "Jab"
  prod: "Prod"
  short: "Short"
  chase: "Chase"
  rend: "Rend"
  breaker: "Breaker"
  thunder: "Thunder"
  swoop: "Swoop"
  spin: "Spin"
  comet: "Comet"
  slam: "Slam"
  pierce: "Pierce"
  rush: "Rush"
  backlash: "Parry"
  bolt: "Bolt"
  pulse: "Pulse"
  storm: "Storm"
combo:
  cross: "Light 1"
  uppercut: "Light 2"
  whirl: "Light 3"
  flurry: "Light 4"
  batter: "Heavy 1"
  geyser: "Heavy 2"
  short: "Heavy 3"
  thunder: "Heavy 4"
  comet: "Air combo"
  slam: "Air heavy"
  pierce: "Light stinger"
  rush: "Heavy stinger"
  backlash: "Defensive attack"
use:
  cross: "knocks back {cells}"
  uppercut: "launches you both"
  whirl: "sweeps both sides"
  flurry: "repeats, charges fast"
  batter: "knocks back {cells}"
  geyser: "launches you both"
  short: "a huge overload"
  thunder: "wrecks all around you"
  comet: "knocks back {cells}"
  slam: "floors the robot"
  pierce: "dashes through a robot"
  rush: "dashes and knocks back {cells}"
  backlash: "strikes, parries, steps back"
  bolt: "hits everybody ahead"
  pulse: "throws everybody back"
  storm: "hits the whole lane"
kind: {scrapper: "Scrapper", keg: "Keg", lancer: "Lancer", wasp: "Wasp", gunner: "Gunner", crusher: "Crusher", mortar: "Mortar", foreman: "Foreman", dynamo: "Dynamo", dummy: "Dummy"}
trait:
  scrapper: "claws the cell in front"
  keg: "slow, and a bomb waiting to happen"
  lancer: "a long spear that reaches the air"
  wasp: "stings at once, in the air too"
  gunner: "shoots along the floor, so jump"
  crusher: "armour {armour}, shakes the floor all round"
  mortar: "shells where you stood, so run"
  foreman: "a boss with a high cleave and a low stomp"
  dynamo: "a boss with a low beam, shells and a nova"
upgrade:
  edge: "🗡️ Keen edge"
  weight: "💪 Ballast"
  coil: "⚡ Coil"
  plating: "❤️ Plating"
  repair: "🩹 Repair kit"
  leech: "🧛 Siphon"
  magnet: "🔋 Capacitor"
  riposte: "🛡️ Riposte"
  wings: "⤴️ Thrusters"
  surge: "🌩️ Surge"
  powder: "💣 Powder"
  rubber: "🦺 Blast suit"
  piston: "🐆 Pistons"
  bumper: "🐏 Wrecker"
gives:
  edge: "light ground blows deal +{n}"
  weight: "heavy ground blows deal +{n}"
  coil: "every attack deals +{n}⚡"
  plating: "+{n} health, now and for the run"
  repair: "restores {n} health"
  leech: "+{n} health for each robot beaten"
  magnet: "+{n} spark of charge a hit"
  riposte: "the defensive attack deals +{n}"
  wings: "air attacks deal +{n}"
  surge: "specials are {n}% stronger"
  powder: "blasts deal +{n} to robots"
  rubber: "blasts hurt you {n}% less"
  piston: "stingers deal +{n}"
  bumper: "+{n} to a robot that crashes"
help:
  tab: {fight: "⚔️ Fight", combos: "🥋 Moves", defence: "🛡️ Defence", charge: "🔋 Charge", bombs: "💣 Bombs", robots: "🤖 Robots", style: "😎 Style"}
  special: "{emoji} *{move}* −{levels}🔋: {use}, {damage}+{shock}⚡"
  robot: "*{robot}* ❤️{health} ⚡{capacity}: {trait}"
  page:
    fight: |
      ⚔️ *The fight*
      A run is {rooms} {rooms|room|rooms} and a boss. After a room you get {heal} health back, and an upgrade.

      A tap is one beat: your move, then the robots'. A cell's colour warns of a blow: 🟥 after this move, 🟨 later, 🟪 a blast. Under a robot is its health.

      🗡️ is a light blow and 💪 a heavy one. Each steps up to a robot two cells away, and within a combo follows it for {follow}.

      *Buttons tell the future*
      4+2⚡ is physical and electric damage
      ☠️ destroys a robot
      💣 overloads one
      💔 you will be hurt
    combos: |
      🥋 *Moves*
      A miss, a step or a blow taken ends a combo. Turning does not.
    defence: |
      🛡️ *Staying alive*
      💪 A heavy blow interrupts a robot, which is then ⚓ steady for {steady} {steady|beat|beats}.
      🐏 A robot knocked back takes its blow along. If it hits a wall or another robot, it takes {crash} more.
      ⤴️ In the air only blasts and blows marked "air too" reach you. You stay up while you hit, for {air} {air|beat|beats} at most. A launched robot is helpless and takes +{juggle}%.
      🐆🐏 A stinger dashes up to {follow} cells. Both then rest for {stinger} {stinger|beat|beats}.
      🛡️ Parry strikes a robot up to {reach} cells ahead and steps back. If that robot's blow lands on this beat, it is parried. It rests for {parry} {parry|beat|beats}.
      ↔️ Turning takes no beat.
    charge: |
      🔋 *Charge*
      Hits charge you, up to level {levels}. Each level adds {shock}% to your electric damage, and {risk}% to the damage that you take.

      From level {chain} lightning jumps on to a robot nearby, and with each further level to one more, farther off.

      Specials spend levels:
    bombs: |
      💣 *Overload*
      Physical damage takes a robot's ❤️. Electric damage fills its ⚡ bar, and a full bar makes it a bomb: stunned, invulnerable, with a fuse of {fuse} {fuse|beat|beats}.

      The blast covers one cell each way. It deals {blast} to robots, and {burn} to you.

      🗡️ kicks a bomb until it meets a robot, which is dazed until the blast.
      💪 bowls it one cell farther, past that robot, so that it can catch two. A boss is too big for either trick, but not for the blast.

      You can also knock robots into a blast.
    robots: "🤖 *Robots*\n❤️ health, ⚡ the damage that overloads"
    style: |
      😎 *Style*
      Only damage scores: a point for each, and a bonus for a finished combo. A move scores half for each time that it is among your last {memory}.

      Every {flow} fresh moves raise the multiplier, up to ×{ranks}. Repeats lower it, and a blow taken halves your progress.

      A blast adds {single} for one robot and {double} for two, and the boss {boss}, all multiplied.

      🏆 The run of the week has the same rooms for all; your best try is ranked on Sunday.
      This is also the Den's pit: your best run of the day earns authority in Portal squads.
field:
  health: "❤️ Health"
  charge: "🔋 Charge"
  learnt: "Learnt"
forecast:
  line: "Damage: {moves}"
lesson:
  rests: "👉 *{combo}* is next, once it has rested. Tap {keys}"
  far: "👉 *{combo}* needs a dummy close ahead. Tap {keys} to get nearer"
race:
  about: "One run each through the same rooms, with the same fighter and your own dice. The most style wins."
  quit: |
    🏳️ *Give up your one attempt?*
    It ends with {score} {score|style point|style points}.
counted: "The best style score in the run of the week"
first: "🏆 {name} is the first here to scrap a boss in Hack & Slash!"
shared:
  won: "🏆 {name} scrapped the {boss} in Hack & Slash, with *{score}* {score|style point|style points}."
  lost: "⚔️ {name} scored *{score}* {score|style point|style points} in Hack & Slash · {room}"
alt:
  ending: "The run's last beat, under its score of {score}."
  lane: "A lane of {cells} cells with robots. You stand on cell {cell}, with {health} health."
  ahead: "The robots of the next room."
fighters: "Fighters"
fighter: {shadow: "Shadow", ranger: "Ranger", ronin: "Ronin", knight: "Knight", viking: "Viking", king: "King", druid: "Druid", yeti: "Yeti"}
rival: {masher: "Rusty", brawler: "Sprocket", duellist: "Dame Ampere", master: "Master Volt"}
omen:
  air: {name: "Live air", about: "every beat gives you {n} {n|spark|sparks}; {level} make a level of charge."}
  ice: {name: "Ice", about: "blows on the ground knock robots {n} {n|cell|cells} further back."}
  will: {name: "Iron will", about: "heavy blows do not interrupt."}
  whetstone: {name: "Whetstone", about: "🗡️ blows deal +{n}% physical damage."}
  wind: {name: "Second wind", about: "🐆, 🐏 and 🛡️ need no rest, and deal +{n}% physical damage."}
  damp: {name: "Damp", about: "all your electric damage is +{n}%."}
