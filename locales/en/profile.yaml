sum: "⭐ {stars} · 🏅 {earned} of {of} · 🔥 {days} {days|day|days} running"
shelves: "Shelves with a medal or a cup for each achievement, grey until it is earned"
ask: "Your name in Gatehouse\nOthers see it in tables and guilds. 2 to 20 characters."
fixed: "An admin has set your name. You can change it {left}."
button:
  tasks: "🎯 Tasks"
  feats: "🏅 Achievements"
  name: "✏️ Name"
  title: "👑 Title"
  buy: "Buy · ⭐ {price}"
  wear: "Wear it"
  off: "Take it off"
  report: "🚩 Report the name"
gone: "👤 That player is no longer here."
frames: "Profile frames"
frame: {brick: "Brickwork", ivy: "Ivy", chess: "Chequers", gold: "Gilded", ice: "Hoarfrost", wave: "Surf"}
looks:
  title: "🎨 Looks"
  about: "They show in the pictures that others see, and add no strength. Tasks and achievements earn stars: you have ⭐ {stars}."
  plain: "Plain"
  rack: "{look} · {n} of {of} owned"
  price: "It costs ⭐ {price}, and you have ⭐ {stars}."
  now: "Only in the {season}, which ends {when}."
  later: "It is sold only in the {season}, which begins {when}."
  short: "You need ⭐ {n} more. Today's tasks earn stars."
  worn: "You are wearing it."
  bought: "🎨 {look} is yours, and you are wearing it."
  owned: "It is yours."
# The ids under game, task and feat are stored in inboxes and reports. New ones belong in their game's own file.
game:
  outvaders: "Battles won: {battles} · gates reached: {runs}"
  portal: "Raids: {raids} · deepest level: {level} · prizes: {prizes}"
  defence: "Matches won: {won} of {played}"
  slash: "Rooms cleared: {rooms} · best score: {best}"
titles:
  title: "👑 *Your title*\nIt stands beside your name on your profile. Each achievement with a crown gives you another."
  none: "No title"
  choose: "Choose a title…"
tasks:
  title: "🎯 *Today's tasks*\nNew ones come {left}."
  rules: "Each earns ⭐ 1, and all together ⭐ {bonus} more and a day of your streak, now 🔥 {days}. One missed day is forgiven."
  last: "⚠️ You missed yesterday: finish today's to keep the streak."
  done: "🎯 Task done: {task}."
  finished: "🔥 All of today's tasks are done: {days} {days|day|days} running!"
task:
  skirmish: "Win {n} {n|battle|battles}"
  patrol: "Win {n} {n|battle|battles}"
  bands: "Beat {n} {n|band|bands}"
  chest: "Open a chest"
  raid: "Go on a raid"
  waves: "Play {n} {n|wave|waves}"
  match: "Finish a match"
  rooms: "Clear {n} {n|room|rooms}"
  run: "Play a run to its end"
  blast: "Catch a robot in a blast"
feats:
  title: "🏅 *Achievements: {earned} of {of}*\nEach earns ⭐ {stars}; 👑 is a title too."
  earned: "🏅 Achievement: {name}!"
  titled: "👑 Achievement and title: {name}!"
feat:
  blood: {name: "First Blood", goal: "win a battle"}
  ace: {name: "Ace", goal: "win {n} battles"}
  gate: {name: "Through the Gate", goal: "win a run"}
  deep: {name: "Pathfinder", goal: "win in sector {n}"}
  admiral: {name: "Admiral", goal: "win {n} runs"}
  podium: {name: "On the Podium", goal: "end a week in the top {n}"}
  threshold: {name: "Over the Threshold", goal: "go on a raid"}
  brawler: {name: "Brawler", goal: "beat {n} bands"}
  caver: {name: "Deeper Down", goal: "reach level {n}"}
  abyss: {name: "Deep Walker", goal: "reach level {n}"}
  looter: {name: "Finders Keepers", goal: "open {n} chests"}
  smith: {name: "Artisan", goal: "craft {n} times"}
  merchant: {name: "Open for Business", goal: "sell something"}
  landlord: {name: "Landlord", goal: "build the largest holding"}
  fellow: {name: "Good Company", goal: "join or found a guild"}
  helper: {name: "True Friend", goal: "help a squad {n} times"}
  prize: {name: "In the Money", goal: "win a tournament prize"}
  champion: {name: "Champion", goal: "win a tournament"}
  duelist: {name: "First Victory", goal: "win a match"}
  outwit: {name: "Mastermind", goal: "beat the hard bot"}
  veteran: {name: "Old Hand", goal: "play {n} matches"}
  strategist: {name: "Strategist", goal: "reach a rating of {n}"}
  wall: {name: "The Wall", goal: "hold {n} endless waves"}
  mapper: {name: "Lie of the Land", goal: "make a map"}
  scrap: {name: "Scrap Metal", goal: "clear a room"}
  wrecker: {name: "Wrecker", goal: "clear {n} rooms"}
  bomber: {name: "Demolisher", goal: "destroy {n} robots with one blast"}
  slayer: {name: "Giant Down", goal: "win a run"}
  stylish: {name: "Show-Off", goal: "score {n} in a run"}
  sensei: {name: "Sensei", goal: "do every move in training"}
  habit: {name: "A Good Habit", goal: "a streak of {n} days"}
  regular: {name: "Regular", goal: "a streak of {n} days"}
  keeper: {name: "Gatekeeper", goal: "a streak of {n} days"}
