about: "The season, omens and looks"
name: {frost: "Season of Frost", tide: "Season of Tides", bloom: "Season of Bloom", embers: "Season of Embers"}
title: "🗓 *{season}*"
week: "Week {week} of {of}. It ends {when}."
rules: "Each Sunday your place in each game earns points: up to 25, and more in a fuller table. Your best {n} count, and nothing that you own is reset."
pending: "{game}: place {place} so far, worth {points} {points|point|points}."
points: "Points for weekly places. The next are added {when}."
honour: "Champion of the season"
rival: {warden: "The Warden", scribe: "The Scribe", page: "The Page"}
button:
  open: "🗓 Season"
  omens: "🌠 Omens"
  looks: "🎨 Looks"
  fame: "🏵️ Hall of fame"
  now: "This week"
  next: "Next week"
omens:
  now: "🌠 This week's omens"
  next: "🌠 Next week's omens"
  about: "An omen changes one rule of a game's weekly ranked play, alike for all. They change {when}."
  none: "There are none that week."
fame:
  title: "🏵️ Hall of fame"
  empty: "No season has ended yet. The first three of each stay here for good."
notice:
  placed: "🏵️ The {season} is over, and you are in the hall of fame, in place *{place}*!"
back:
  title: "🏰 Welcome back, {name}!"
  away: "You were away for {days} {days|day|days}, and all that you own is where you left it."
  winner: "🏵️ {name} won the {season}."
  events: "🎪 You can join {n} {n|event|events} now."
