title: "🦹 *The Den* · your authority: *{authority}*\nAuthority opens larger portals without land. Take a job, and it pays when its time is up, unless it fails."
job: {lookout: "🕵️ Keep watch", debts: "💼 Collect debts", caravan: "🐫 Rob a caravan"}
terms: "{job}: {authority} authority, {pay} 🪙, {risk}% risk of nothing"
taken: "{job}: you will hear in {left}."
pit: "🥊 The pit is the game Hack & Slash. Your best run of the day pays up to {cap} authority; {paid} so far."
paid: "{job}: it went well! You get {goods}."
failed: "{job}: the watch turned up, and you got away with nothing. There is more work."
cheer: "🥊 The Den cheers your best run of the day: +{n} authority in Portal squads."
alt: "Robbers at a table in the Den"
