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
  goals: "🧭 Goals"
  journey: "🗺 This chapter"
  day: "🎯 Today's tasks"
  scene: "📖 Read the scene"
  scenes: "📖 The story so far"
  unread: "📖 New scene: {name}"
  pass: "⏭ Skip this step"
  swap: "🔄 Swap"
gone: "👤 That player is no longer here."
frames: "Profile frames"
frame:
  brick: "Brickwork"
  ivy: "Ivy"
  chess: "Chequers"
  gold: "Gilded"
  ice: "Hoarfrost"
  wave: "Surf"
  keys: "Keys"
  lanterns: "Lanterns"
  dawn: "Dawn"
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
  chapter: "It comes with chapter {n} of your journey."
  pick: "Tap a look to see it larger. You have ⭐ {stars}."
  priced: "{look} · ⭐ {price}"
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
  last: "⚠️ You missed yesterday: finish today's to keep the streak."
  done: "🎯 Task done: {task}."
  finished: "🔥 All of today's tasks are done: {days} {days|day|days} running!"
  heading: "🎯 *Today's tasks* · 🔥 {days} {days|day|days} running"
  terms: "Each earns a star, and all together {bonus} more and a day of your streak. You may miss {missed} {missed|day|days} in a row. New tasks come {left}."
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
  hand:
    name: "Gate Hand"
    goal: "finish chapter {n}"
  envoy:
    name: "Friend of the Underfolk"
    goal: "finish chapter {n}"
  fifth:
    name: "Keeper of the Fifth Key"
    goal: "finish chapter {n}"
next: "👉 {step}"
mission:
  about: "Finish all three of a day's tasks. They earn stars, and stars buy looks."
journey:
  title: "🧭 *Chapter {n} of {of}: {name}*"
  over: "🧭 *Your journey is complete.*"
  scene: "📖 *{name}*"
  did: "✅ {mission}"
  passed: "⏭ {mission}: skipped"
  one: "Do any one of these to end the chapter."
  opens: "🎁 This chapter opens {gift}."
  opened: "🎁 You have gained {gift}."
  done: "🧭 Step done! Next: {next}"
  finished: "📖 The chapter “{name}” is complete! It opens {gift}."
  gift:
    "1": "a frame of keys for your profile"
    "2": "the right to swap one task a day"
    "3": "a title"
    "4": "a frame of lanterns for your profile"
    "5": "a second day off that keeps your streak"
    "6": "another title"
    "7": "one more star for each finished day"
    "8": "the frame of dawn and the last title"
