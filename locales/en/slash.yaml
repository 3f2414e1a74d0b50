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
  turn: "Turn round"
  kick: "Kick the bomb"
  bowl: "Bowl the bomb"
  stuck: "Bomb is stuck"
  miss: "· miss"
  cost: "−{levels}🔋"
  left: "⬅️ Step"
  right: "Step ➡️"
  dash: "Dash"
  dashkick: "Dash & kick"
  parry: "Parry"
  backlash: "Parry+back"
  moves: "❓ List of moves"
  rests: "{move} ⏳{beats}"
  forecast: "🔍 What moves do"
refuse:
  charge: "That takes charge level {needed}, and you have {level}. Land blows to charge up."
  wall: "That is the wall. Step the other way, jump or attack."
  occupied: "A robot stands there. Hit it, or use Dash through."
  air: "You are in the air, and that is a ground move. 💪 Slam brings you down."
  target: "The defensive attack needs a target: a robot at most {reach} {reach|cell|cells} ahead."
  recovering: "The defensive attack is ready in {beats} {beats|beat|beats}."
  winded: "The dashes are ready in {beats} {beats|beat|beats}."
  stuck: "The bomb has nowhere to roll from that blow. Try another move."
hall:
  intro: |
    🤺 *Hack & Slash*
    You have a sword full of lightning. They have {rooms} {rooms|room|rooms} of robots and a boss.
    One tap is one blow, and nothing moves until you do.
  best: "🔝 Your best: {best} · wins: {wins}"
  weekly: "🏆 This is the run of the week."
  paused: "⏸️ *Paused* · {room}"
fight:
  risk: "+{percent}% damage taken"
  left: "🤺 You are on {cell}, facing ⬅️"
  right: "🤺 You are on {cell}, facing ➡️"
  combo: "Combo {keys}"
  waiting: "🚪 At the doors: {robots}"
  style: "style {score} ×{rank}"
  finishers: "Finish the combo: {moves}."
robot:
  bars: "❤️{health} ⚡{overload}/{capacity}"
  bomb: "💣 *Bomb*"
  now: "{mark} *−{damage} on {cells} now*"
  later: "{mark} −{damage} on {cells} in {beats}"
  high: "(air too)"
  steady: "⚓ steady"
  aloft: "🎈 launched"
  dazed: "😵 dazed"
story:
  miss: "Your {move} misses."
  kick: "You kick the bomb!"
  stuck: "The bomb has nowhere to roll."
  step: "You take a step."
  jump: "You jump."
  turn: "You turn round, which costs no move."
  interrupted: "The robot's blow is interrupted!"
  wrecked: "Robots destroyed: {robots}!"
  overloaded: "*Overload: a robot is now a bomb!*"
  blast: "💥 A bomb goes off."
  blastkill: "💥 A robot is blown up!"
  blastkills: "💥 *{kills} robots blown up!*"
  points: "+{points} style."
  hurt: "The {robot} hit you for {damage}."
  mauled: "You took {hits} hits at once, for {damage}."
  burnt: "The blast hurt you for {damage}."
  parried: "*Parried!*"
  dodged: "A robot misses you."
  chain: "Arcs to {jumps} more."
  lands: "Your {move} lands."
  damage: "It deals {dealt}."
  wreck: "A robot is destroyed!"
tip:
  first: "👉 Hit the Keg twice with 🗡️ to turn it into a bomb. The buttons show sword damage + ⚡ electric damage."
  far: "👉 Nobody is in reach: dash, step or turn round."
  kick: "👉 Kick it away! A kick slides the bomb up to a robot, and a bowl sends it into the crowd."
  blast: "👉 Get two cells away from the bomb!"
  fuse: "👉 A red robot is a bomb. Keep off the coloured cells."
  charge: "👉 Hits have charged you. Spend 🔋 on a Bolt, which hits everybody ahead."
  air: "👉 You are in the air. Keep hitting to stay up, or slam down with 💪."
  follow: "👉 In a combo your blow carries you up to the robot."
  bowl: "👉 Bowl the bomb into the crowd."
  overload: "👉 A move with 💣 overloads a robot, which becomes a bomb."
training:
  next: "👉 *{combo}*: {use}. Tap {keys}"
  master: "🥋 *You have mastered every move.*"
  learnt: "🥋 *Training room* · {done} of {all} moves learnt"
cleared:
  next: "🚪 {room}: {robots}"
  choose: "The picture shows the next room. Choose one upgrade for it:"
  room: "✅ *Room {room} is clear*"
  new: "New ahead: {robot}."
end:
  won: "🏆 *The {boss} is scrap. You have won!*"
  lost: "💀 *You have fallen* · {room}"
  abandoned: "🏳️ *You gave up* · {room}"
  score: "Style points: *{score}*"
  tally: "You made {beats} {beats|move|moves}, landed {done} of {all} combos and blew up {blasted} {blasted|robot|robots}."
  record: "🔝 A new personal best!"
  late: "That run's week was over, so it is not in the table."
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
  pierce: "Dash through"
  rush: "Dash ram"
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
  cross: "knocks back {cells} {cells|cell|cells}"
  uppercut: "launches you both"
  whirl: "sweeps both sides"
  flurry: "repeats for charge"
  batter: "knocks back {cells} {cells|cell|cells}"
  geyser: "launches you both"
  short: "a huge overload"
  thunder: "hits all around"
  comet: "knocks back {cells} {cells|cell|cells}"
  slam: "floors the robot"
  pierce: "dashes through a robot"
  rush: "dashes and knocks back {cells} {cells|cell|cells}"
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
  magnet: "each hit charges you faster, by {n} spark"
  riposte: "Parry deals +{n}"
  wings: "air attacks deal +{n}"
  surge: "Bolt, Pulse and Storm are {n}% stronger"
  powder: "blasts deal +{n} to robots"
  rubber: "blasts hurt you {n}% less"
  piston: "dashes deal +{n}"
  bumper: "+{n} damage to a robot that you knock into something"
help:
  tab:
    fight: "⚔️ Fight"
    charge: "🔋 Charge"
    bombs: "💣 Bombs"
    robots: "🤖 Robots"
    style: "😎 Style"
    moves: "🥋 Moves"
  page:
    fight: |
      ⚔️ *The fight*
      A run is {rooms} {rooms|room|rooms} and a boss. After a room you get {heal} health back, and an upgrade.
      A tap is one beat: your move, then the robots'. Turning round is free.
      Something will land on a coloured cell: on red after this move, on yellow later, and on violet a blast.
      🗡️ is a light blow and 💪 a heavy one, which interrupts a robot.
      A button shows sword damage + ⚡ electric damage. With ☠️ it destroys a robot, with 💣 it overloads one, and with 💔 you get hurt.
      A robot that is knocked back takes its blow along.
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
    robots: "🤖 *Robots*: ❤️ is health, and ⚡ the electric damage that overloads one"
    style: |
      😎 *Style*
      Only damage scores: a point for each, and a bonus for a finished combo. A move scores half for each time that it is among your last {memory}.
      Every {flow} fresh moves raise the multiplier, up to ×{ranks}. Repeats lower it, and a blow taken halves your progress.
      A blast adds {single} for one robot and {double} for two, and the boss {boss}, all multiplied.
      🏆 The run of the week has the same rooms for all; your best try is ranked on Sunday.
      This is also the Den's pit: your best run of the day earns authority in Portal squads.
    moves: |
      🥋 *Moves*
      Chain 🗡️ and 💪 into combos, which follow a robot for {follow} cells. A miss, a step or a blow taken ends a combo.
      A *dash* closes in from afar: one stabs a robot and passes through it, and the ram knocks it back. Both then rest for {stinger} {stinger|beat|beats}.
      *Parry* strikes a robot up to {reach} cells ahead, stops its blow and steps back. It rests for {parry} {parry|beat|beats}.
      After a *jump* you stay above low blows while you hit, for {air} {air|beat|beats} at most. A launched robot takes +{juggle}%.
      A robot that 💪 has interrupted is steady for {steady} {steady|beat|beats}. One that is knocked into something loses {crash} more.
  spends: "*{move}* spends {levels} and {use}."
  bars: "❤️{health} ⚡{capacity}"
field:
  health: "❤️ Health"
  charge: "🔋 Charge"
forecast:
  line: "Damage: {moves}"
  title: "🔍 *What each attack would do now*"
  deals: "deals {dealt}"
  kicks: "kicks a bomb"
  overloads: "turns a robot into a bomb"
  wrecks: "destroys {robots} {robots|robot|robots}"
  interrupts: "interrupts a blow"
  parries: "parries a blow"
  hurts: "and you lose {damage} health"
  later: "With more charge: {moves}."
  idle: "These would hit nobody: {moves}."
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
  air: {name: "Live air", about: "your charge grows by itself, by {n}/{level} of a level each move."}
  ice: {name: "Ice", about: "blows on the ground knock robots {n} {n|cell|cells} further back."}
  will: {name: "Iron will", about: "heavy blows do not interrupt."}
  whetstone: {name: "Whetstone", about: "🗡️ blows deal +{n}% physical damage."}
  wind:
    name: "Second wind"
    about: "the dashes and Parry need no rest, and deal +{n}% physical damage."
  damp: {name: "Damp", about: "all your electric damage is +{n}%."}
invite:
  week: "🏆 You are not in the table yet. Only the run of the week counts there, and you may try it as often as you like."
  busy: "Finish or give up your run to start the run of the week."
caption:
  you: "You"
  charge: "Charge"
  style: "Style"
  waiting: "Next"
warn:
  robot: "⚠️ The {robot} aims at you: {damage} damage {when}."
  bomb: "⚠️ You are beside a bomb: {damage} damage {when}."
  several: "⚠️ Several blows threaten you: {damage} damage {when}."
  marked: "Moves with 💔 get you hurt."
  cornered: "Every move this way gets you hurt. Turning round is free, but dodges nothing."
  in1: "after this move"
  in2: "in two moves"
  in3: "in three moves"
  too: "You are beside a bomb, too."
pit:
  boost: "Authority for the day's best run of Hack & Slash"
  pays: "Your best run of the day earns authority in Portal squads, another game here."
mission:
  room:
    about: "Clear a room of robots: hit the Keg twice, and kick it at the others."
    label: "🤺 Fight the robots"
  moves:
    about: "Learn {n} moves in the training room: tap the buttons that it names."
    label: "🥋 To the training room"
  blast:
    about: "Blow up {n} robots with one bomb: bowl it between them with a heavy blow."
    label: "💣 Bowl a bomb"
  week:
    about: "Get into the table of Hack & Slash: any score in the run of the week counts."
    label: "🏆 Run of the week"
  style:
    about: "Score {n} style in one run: change your moves often, and the multiplier grows."
    label: "😎 Fight with style"
  boss:
    about: "Beat the robots' boss: never tap a move with 💔 while there is one without."
    label: "⚔️ Go for the boss"
