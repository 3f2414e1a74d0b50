size: "Start with the portal's size: small, medium, large or great, or 1 to 4."
tourney:
  label: "🏆 Tournament"
  ask: "Which tournament?\nsmall, medium, large or great"
  state: "🏆 *{size}, no. {season}*: {squads} {squads|squad|squads}, a fund of {fund} 🪙. It closes in {left}."
fund:
  label: "🏦 Add to a fund"
  ask: "Which fund, and how many coins?\nFor example: small 10 000"
  done: "{size} portal: {n} 🪙 added to the fund."
extend:
  label: "⏳ Extend"
  ask: "Which tournament, by how many hours?\nFor example: small 24"
  done: "{size} portal: the tournament now closes in {left}."
close:
  label: "⏹️ Close early"
  ask: "Which tournament closes now?\nIts size and number, for example: small 3"
  which: "This cannot be undone, and a paid week never reopens. To close the open tournament, give its number: {size} {season}"
  done: "{size} portal: tournament no. {season} is closed and is being paid. The next runs for {left}."
dq:
  label: "⛔ Disqualify"
  ask: "Which squad?\nThe size and its place, for example: small 2"
  none: "No squad has that place: the table has {squads}."
  which: "Place {place} is {who}, with 💎 {crystals}. To disqualify that squad, add its tag: {size} {place} {tag}"
  done: "{size} portal: {who}, with 💎 {crystals}, is out of this tournament."
  late: "That squad is not disqualified from the open tournament, and a paid week never reopens."
  back: "{size} portal: {who} is back in the tournament."
guild:
  label: "⚜️ Rename a guild"
  ask: "Which guild, and its new name?\nOld name = New name. It stays for 30 days, unless you add (unlocked)."
  none: "No guild has that name. Write: Old name = New name"
  done: "An admin has renamed the guild to {guild}."
